#pragma once

enum {
    // A replay plays only under the rules that recorded it. Add one whenever the same setup,
    // controls and patterns can give another state hash, be the cause here or in the engine. Then
    // run tests/store/record_fixtures.py.
    RULES_VERSION = 1
};
