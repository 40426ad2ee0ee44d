// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the fast one to a program that exports
// these. They look in the .exe, not in its DLLs.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) unsigned long AmdPowerXpressRequestHighPerformance = 1;

// Has mingw-w64's start-up code expand *.xml, which shells here leave to the program.
int _dowildcard = -1;
