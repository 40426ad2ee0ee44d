// The scenarios, in the order that they run.
#include "selftest/scenario.h"

const check simulation_checks[] = {
    {"ordering", scenario_check, &ordering_scenario},
    {"scripts", scenario_check, &scripts_scenario},
    {"hits", scenario_check, &hits_scenario},
    {"features", scenario_check, &features_scenario},
    {"long-run", scenario_check, &long_scenario},
    {0},
};
