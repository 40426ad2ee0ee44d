// For loops that test at the bottom. Old llvmpipe runs the whole body once more after a test at the
// top has failed, which doubles the cost of a loop of one turn, and quadruples that of two nested.
//
// It also goes on working out a body's values for the invocations that have left the loop. So what
// is used after such a loop must be carried from turn to turn, as in `found = hits ? this : found`.

// Boxes of cells are xy the first and zw the last.
bool has_cells(ivec4 box) {
    return all(lessThanEqual(box.xy, box.zw));
}

// Moves on, row by row. Returns false after the last cell.
bool next_cell(inout ivec2 cell, ivec4 box) {
    bool ends_row = cell.x >= box.z;
    cell = ivec2(ends_row ? box.x : cell.x + 1, cell.y + int(ends_row));
    return cell.y <= box.w;
}

// Clears the lowest bit. Returns whether any is left.
bool next_bit(inout uint bits) {
    bits &= bits - 1u;
    return bits != 0u;
}
