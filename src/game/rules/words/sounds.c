// `sounds`: what a game plays in place of the built-in ones.
#include "rules/words/chapters.h"

#define CUE(name, kind) SOUND(name, plan, sounds[kind])

static const ergo_option options[CUE_NAMED] = {
    CUE("shot", CUE_SHOT),
    CUE("hostile_shot", CUE_HOSTILE_SHOT),
    CUE("hit", CUE_HIT),
    CUE("kill", CUE_KILL),
    CUE("spawn", CUE_SPAWN),
    CUE("graze", CUE_GRAZE),
    CUE("collect", CUE_COLLECT),
    CUE("bomb", CUE_BOMB),
    CUE("shield", CUE_SHIELD),
    CUE("hurt", CUE_HURT),
    CUE("death", CUE_DEATH),
    CUE("respawn", CUE_RESPAWN),
    CUE("extra", CUE_EXTRA),
    CUE("hole_spawn", CUE_HOLE_SPAWN),
    CUE("hole_hit", CUE_HOLE_HIT),
    CUE("hole_feed", CUE_HOLE_FEED),
    CUE("hole_burst", CUE_HOLE_BURST),
    CUE("warning", CUE_WARNING),
    CUE("timer", CUE_TIMER),
    CUE("capture", CUE_CAPTURE),
    CUE("boss_death", CUE_BOSS_DEATH),
    CUE("game_over", CUE_GAME_OVER),
    CUE("victory", CUE_VICTORY),
};

static void load_sounds(performer *who, const ergo_order *order) {
    fill(who->draft->plan, who->book, order);
}

static const ergo_command commands[] = {
    {"sounds", OPTIONS(options), .within = "game", LOADS(load_sounds)},
};

const chapter sounds_chapter = CHAPTER(commands);
