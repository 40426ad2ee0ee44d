#include "pattern_text.h"

#include <ergo/style.h>

#define FIRE(attributes) TOP("<fire " attributes "><bullet/></fire>")

static void assert_trait(const char *text, tree_trait trait, double expected) {
    tree document = accepted(text);
    const tree_extras *extras = document.tops[0]->first_child->extras;
    assert_true(extras->has_trait[trait]);
    assert_true(extras->trait[trait] == expected);
    tree_free(&document);
}

static void assert_shot(const char *text, tree_shot_attribute attribute, const char *expected) {
    tree document = accepted(text);
    assert_expr(document.tops[0]->first_child->extras->shot[attribute], expected);
    tree_free(&document);
}

static void a_colour_is_a_name_or_an_expression(void **state) {
    (void)state;
    assert_shot(FIRE("ergo:colour='red'"), SHOT_COLOUR, "1");
    assert_shot(FIRE("ergo:color=' white '"), SHOT_COLOUR, "12");
    assert_shot(FIRE("ergo:colour='sin($1)'"), SHOT_COLOUR, "(sin $1)");
}

static void shot_attributes_are_expressions(void **state) {
    (void)state;
    const char *text = FIRE("ergo:delay='$1' ergo:lifetime='$2' ergo:turn-rate='$3' "
                            "ergo:speed-rate='$4' ergo:accel-x='$5' ergo:accel-y='$6'");
    assert_shot(text, SHOT_DELAY, "$1");
    assert_shot(text, SHOT_LIFETIME, "$2");
    assert_shot(text, SHOT_TURN_RATE, "$3");
    assert_shot(text, SHOT_SPEED_RATE, "$4");
    assert_shot(text, SHOT_ACCEL_X, "$5");
    assert_shot(text, SHOT_ACCEL_Y, "$6");
}

static void constants_reach_the_ends_of_their_ranges(void **state) {
    (void)state;
    assert_trait(FIRE("ergo:style='orb'"), TRAIT_STYLE, ERGO_STYLE_ORB);
    assert_trait(FIRE("ergo:style='box0'"), TRAIT_STYLE, ERGO_STYLE_BOX(0));
    assert_trait(FIRE("ergo:style='box15'"), TRAIT_STYLE, ERGO_STYLE_BOX(15));
    assert_trait(FIRE("ergo:tag='65535'"), TRAIT_TAG, 65535);
    assert_trait(FIRE("ergo:damage='7'"), TRAIT_DAMAGE, 7);
    assert_trait(FIRE("ergo:min-speed='1000' ergo:max-speed='0'"), TRAIT_MIN_SPEED, 1000);
    assert_trait(FIRE("ergo:drag='1'"), TRAIT_DRAG, 1);
    assert_trait(FIRE("ergo:spin=' -180 '"), TRAIT_SPIN, -180);
    assert_trait(FIRE("ergo:homing='+180'"), TRAIT_HOMING, 180);
    assert_trait(FIRE("ergo:bounces='255'"), TRAIT_BOUNCES, 255);
    assert_trait(FIRE("ergo:gravity='64'"), TRAIT_GRAVITY, 64);
    assert_trait(FIRE("ergo:laser-width='.5' ergo:laser='curved'"), TRAIT_LASER_WIDTH, .5);
}

static void a_laser_carries_the_defaults_of_its_kind(void **state) {
    (void)state;
    assert_trait(FIRE("ergo:laser='straight'"), TRAIT_LASER, ERGO_LASER_STRAIGHT);
    assert_trait(FIRE("ergo:laser='straight'"), TRAIT_LASER_LENGTH, 2048);
    assert_trait(FIRE("ergo:laser='straight'"), TRAIT_LASER_WIDTH, 8);
    assert_trait(FIRE("ergo:laser='curved'"), TRAIT_LASER_LENGTH, 40);
    assert_trait(FIRE("ergo:laser='curved'"), TRAIT_LASER_WARNING, 0);
}

static void a_volley_is_the_fires_and_the_bullet_keeps_its_own_extras(void **state) {
    (void)state;
    tree document = accepted(TOP("<fire xmlns:e='" TREE_NAMESPACE "' e:fan='1' e:spread='2' "
                                 "e:stack='3' e:speed-step='4'><bullet e:tag='5'/></fire>"));
    const tree_node *fire = document.tops[0]->first_child;
    assert_null(fire->volley.ring);
    assert_expr(fire->volley.fan, "1");
    assert_expr(fire->volley.spread, "2");
    assert_expr(fire->volley.stack, "3");
    assert_expr(fire->volley.speed_step, "4");
    assert_null(fire->extras);
    assert_true(fire->first_child->extras->has_trait[TRAIT_TAG]);
    assert_false(fire->first_child->extras->has_trait[TRAIT_STYLE]);
    tree_free(&document);
}

static void faults_name_the_attribute_and_the_remedy(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {FIRE("ergo:turnRate='1'"), "the nearest known one is ergo:turn-rate"},
        {FIRE("ring='8'"), "write ergo:ring"},
        {FIRE("ergo:colour='Bleu'"), "the nearest known one is \"blue\""},
        {FIRE("ergo:colour='red' ergo:color='red'"), "given twice"},
        {FIRE("ergo:style='neddle'"), "the nearest known one is \"needle\""},
        {FIRE("ergo:style='box16'"), "unknown ergo:style"},
        {FIRE("ergo:delay='1+'"), "\"1+\" in ergo:delay"},
        {FIRE("ergo:delay=''"), "ergo:delay is empty"},
        {FIRE("ergo:tag='1.5'"), "a whole number from 0 to 65535"},
        {FIRE("ergo:drag='$rank'"), "a number from 0 to 1"},
        {FIRE("ergo:drag='0,5'"), "a number from 0 to 1"},
        {FIRE("ergo:spin='-181'"), "from -180 to 180"},
        {FIRE("ergo:bounces='1e999'"), "from 0 to 255"},
        {FIRE("ergo:min-speed='3' ergo:max-speed='2'"), "is above ergo:max-speed"},
        {TOP("<fire ergo:min-speed='3'><bullet ergo:max-speed='2'/></fire>"), "combined"},
        {FIRE("ergo:laser='wavy'"), "straight or curved"},
        {FIRE("ergo:laser-width='4'"), "needs ergo:laser"},
        {FIRE("ergo:laser='curved' ergo:laser-length='64'"), "from 1 to 63"},
        {FIRE("ergo:laser='curved' ergo:laser-warning='9'"), "only for a straight laser"},
        {FIRE("ergo:ring='3' ergo:fan='3' ergo:spread='9'"), "not both"},
        {FIRE("ergo:fan='3'"), "ergo:fan needs ergo:spread"},
        {FIRE("ergo:speed-step='1'"), "ergo:speed-step needs ergo:stack"},
        {TOP("<fire><bullet ergo:ring='3'/></fire>"), "belongs on <fire>"},
        {TOP("<vanish ergo:tag='3'/>"), "cannot be on <vanish>"},
        {TOP("<ergo:ring/>"), "only attributes"},
        {"<bulletml><bullet ergo:tag='1'/></bulletml>", "add xmlns:ergo=\"" TREE_NAMESPACE "\""},
        {FIRE("xmlns:ergo='urn:ergo' ergo:tag='1'"), "write xmlns:ergo=\"" TREE_NAMESPACE "\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], 1, cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_is_a_name_or_an_expression),
        cmocka_unit_test(shot_attributes_are_expressions),
        cmocka_unit_test(constants_reach_the_ends_of_their_ranges),
        cmocka_unit_test(a_laser_carries_the_defaults_of_its_kind),
        cmocka_unit_test(a_volley_is_the_fires_and_the_bullet_keeps_its_own_extras),
        cmocka_unit_test(faults_name_the_attribute_and_the_remedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
