#include "pattern_text.h"

static void put_value(outline *out, const char *name, tree_value value) {
    static const char *const types[] = {"aim", "absolute", "relative", "sequence"};
    if (value.expr) {
        put(out, " %s:%s=", name, types[value.type]);
        put_expr(out, value.expr);
    }
}

// A reference shows as "ref>" and its target's index.
static void put_node(outline *out, const tree_node *node) {
    static const char *const kinds[] = {"action", "repeat", "fire", "bullet", "ref",
                                        "wait",   "vanish", "turn", "speed",  "accel"};
    put(out, "[%s", kinds[node->kind]);
    if (node->target)
        put(out, ">%d", node->target->index);
    for (int i = 0; i < node->parameter_count; i++) {
        put(out, " ");
        put_expr(out, node->parameters[i]);
    }
    if (node->count) {
        put(out, " ");
        put_expr(out, node->count);
    }
    put_value(out, "d", node->direction);
    put_value(out, "s", node->speed);
    put_value(out, "h", node->horizontal);
    put_value(out, "v", node->vertical);
    for (const tree_node *child = node->first_child; child; child = child->next_sibling)
        put_node(out, child);
    put(out, "]");
}

static void assert_commands(const char *text, const char *expected) {
    tree document = accepted(text);
    outline out = {{0}};
    for (const tree_node *node = document.tops[0]->first_child; node; node = node->next_sibling)
        put_node(&out, node);
    assert_string_equal(out.text, expected);
    tree_free(&document);
}

static void values_get_their_default_types(void **state) {
    (void)state;
    assert_commands(TOP("<fire><direction>1</direction><speed>2</speed><bullet/></fire>"
                        "<accel><horizontal>3</horizontal><term>4</term></accel><vanish/>"),
                    "[fire d:aim=1 s:absolute=2[bullet]][accel 4 h:absolute=3][vanish]");
}

static void children_come_in_any_order(void **state) {
    (void)state;
    assert_commands(TOP("<fire><bullet/><direction type='sequence'>1</direction></fire>"
                        "<changeSpeed><term>2</term><speed type='relative'>3</speed></changeSpeed>"
                        "<changeDirection><term>4</term><direction>5</direction></changeDirection>"
                        "<repeat><action/><times>6</times></repeat>"),
                    "[fire d:sequence=1[bullet]][speed 2 s:relative=3][turn 4 d:aim=5]"
                    "[repeat 6[action]]");
}

static void commands_after_a_repeats_action_are_in_the_loop(void **state) {
    (void)state;
    assert_commands(TOP("<repeat><times>2</times><action/><wait>1</wait><action/></repeat>"),
                    "[repeat 2[action][wait 1][action]]");
}

static void a_bullets_inline_actions_come_before_its_references(void **state) {
    (void)state;
    assert_commands(TOP("<fire><bullet><actionRef label='top'><param>1</param><param>2</param>"
                        "</actionRef><action><vanish/></action><actionRef label='top'/><action/>"
                        "</bullet></fire>"),
                    "[fire[bullet[action[vanish]][action][ref>0 1 2][ref>0]]]");
}

static void each_kind_has_its_own_labels_and_the_last_duplicate_wins(void **state) {
    (void)state;
    assert_commands(TOP_START "<actionRef label='a'/><fireRef label='a'/></action>"
                              "<action label='a'><action label='a'/></action>"
                              "<fire label='a'><bullet label='a'/></fire></bulletml>",
                    "[ref>4][ref>5]");
}

static void every_top_action_is_a_thread_in_document_order(void **state) {
    (void)state;
    tree document = accepted("<bulletml type='horizontal'><action label='topple'>"
                             "<action label='top'/></action><action label='Top'/>"
                             "<bullet label='top'/><action label='top'/></bulletml>");
    assert_true(document.horizontal);
    assert_int_equal(document.node_count, 5);
    assert_int_equal(document.top_count, 3);
    assert_string_equal(document.tops[0]->label, "topple");
    assert_int_equal(document.tops[1]->index, 1);
    assert_int_equal(document.tops[2]->index, 4);
    tree_free(&document);
}

static void a_blank_template_loads_with_no_threads(void **state) {
    (void)state;
    tree document = accepted("<bulletml>\n</bulletml>");
    assert_int_equal(document.top_count, 0);
    tree_free(&document);
}

static void foreign_markup_is_ignored(void **state) {
    (void)state;
    assert_commands(TOP("<x:note xmlns:x='urn:x'>hello<speed>9</speed></x:note>"
                        "<wait xmlns:x='urn:x' x:type='?' name='pause'>1<x:b>9</x:b></wait>"),
                    "[wait 1]");
}

static void faults_of_structure_name_their_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\n<shmup/>", "the root element is <shmup>"},
        {"\n<bulletml type='diagonal'/>", "unknown type \"diagonal\" for <bulletml>"},
        {"\n<bulletml><action label='Top'/></bulletml>", "starts with \"top\""},
        {TOP("\n<fier\n/>"), "unknown element <fier>; the nearest known one is <fire>"},
        {TOP("\n<bullet/>"), "<bullet> cannot be inside <action>, which takes <action>, "},
        {TOP("<wait>\n<vanish/></wait>"), "which takes an expression"},
        {TOP("\n<repeat><action/>\n</repeat>"), "<repeat> has no <times>"},
        {TOP("\n<repeat><times>1</times></repeat>"), "has no <action> or <actionRef>"},
        {TOP("<repeat><times>1</times>\n<vanish/><action/></repeat>"), "inside its <action>"},
        {TOP("\n<fire/>"), "<fire> has no <bullet> or <bulletRef>"},
        {TOP("<fire><bullet/>\n<bulletRef label='a'/></fire>"), "only one <bullet> or"},
        {TOP("<fire><speed>1</speed>\n<speed>2</speed></fire>"), "only one <speed>"},
        {TOP("\n<changeSpeed><term>1</term></changeSpeed>"), "has no <speed>"},
        {TOP("\n<changeDirection><term>1</term></changeDirection>"), "has no <direction>"},
        {TOP("\n<accel/>"), "<accel> has no <term>"},
        {TOP("<fire>\n<speed type='aim'>1</speed><bullet/></fire>"), "unknown type \"aim\""},
        {TOP("<fire>\n<speed tpye='relative'>1</speed><bullet/></fire>"), "known one is type"},
        {TOP("<vanish/>\n wait 3\n\n<vanish/>"), "stray text \"wait 3\" in <action>"},
        {TOP("\n<actionRef/>"), "<actionRef> has no label"},
        {TOP("\n<actionRef label='tpo'/>"), "label \"tpo\"; the nearest is \"top\""},
        {TOP("\n<fireRef label='top'/>"), "the <action> on line 1 does"},
        {TOP("\n<fireRef label='a'/>"), "no <fire> has the label \"a\""},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], 2, cases[i][1]);
}

static void a_reference_takes_at_most_nine_parameters(void **state) {
    (void)state;
    const char *start = TOP_START "<actionRef label='top'>", *end = "</actionRef>" TOP_END;
    char *nine = repeated(start, "\n<param>1</param>", 9, end);
    char *ten = repeated(start, "\n<param>1</param>", 10, end);
    assert_commands(nine, "[ref>0 1 1 1 1 1 1 1 1 1]");
    assert_refused(ten, 11, "more than 9 parameters");
    free(nine);
    free(ten);
}

static void many_labels_all_resolve(void **state) {
    (void)state;
    enum {
        LABELS = 50000
    };
    char *text = malloc(TREE_MAX_BYTES);
    assert_non_null(text);
    int used = sprintf(text, TOP_START);
    for (int i = 0; i < LABELS; i++)
        used += sprintf(text + used, "<action label='%d'/><actionRef label='%d'/>", i, i / 2);
    sprintf(text + used, TOP_END);
    tree document = accepted(text);
    const tree_node *node = document.tops[0]->first_child;
    for (int i = 0; i < LABELS; i++, node = node->next_sibling->next_sibling)
        assert_int_equal(node->next_sibling->target->index, 1 + i / 2 * 2);
    tree_free(&document);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_get_their_default_types),
        cmocka_unit_test(children_come_in_any_order),
        cmocka_unit_test(commands_after_a_repeats_action_are_in_the_loop),
        cmocka_unit_test(a_bullets_inline_actions_come_before_its_references),
        cmocka_unit_test(each_kind_has_its_own_labels_and_the_last_duplicate_wins),
        cmocka_unit_test(every_top_action_is_a_thread_in_document_order),
        cmocka_unit_test(a_blank_template_loads_with_no_threads),
        cmocka_unit_test(foreign_markup_is_ignored),
        cmocka_unit_test(faults_of_structure_name_their_line_and_cause),
        cmocka_unit_test(a_reference_takes_at_most_nine_parameters),
        cmocka_unit_test(many_labels_all_resolve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
