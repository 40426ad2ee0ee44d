#include "selftest/selftest.h"
#include "cli/commands/commands.h"
#include "cli/commands/session.h"
#include "context/headless.h"
#include "reports/json.h"
#include "system/os.h"

#include <stdio.h>
#include <string.h>

static const char *driver_fact(const cJSON *report, const char *name) {
    const cJSON *fact = cJSON_GetObjectItem(cJSON_GetObjectItem(report, "driver"), name);
    return cJSON_IsString(fact) ? fact->valuestring : "";
}

static void print_driver(FILE *out, const selftest *t) {
    cJSON *report = selftest_report(t);
    fprintf(out, "%s, OpenGL %s\n", driver_fact(report, "renderer"),
            driver_fact(report, "version"));
    cJSON_Delete(report);
}

static void run(selftest *t, FILE *out) {
    print_driver(out, t);
    os_catch_requests_to_end();
    while (!selftest_finished(t) && !os_asked_to_end()) {
        fflush(out);
        const selftest_result *result = selftest_step(t);
        if (result)
            fprintf(out, "  %-18s %-8s %s\n", result->name, selftest_outcome_name(result->outcome),
                    result->detail);
    }
    char verdict[2 * SELFTEST_PASS_BYTES];
    selftest_verdict(t, verdict, sizeof verdict);
    fprintf(out, "%s\n", verdict);
}

// Even a driver that gives no context gets a report.
static cJSON *test_driver(const selftest_desc *desc, FILE *out) {
    ergo_error error;
    headless *context = headless_create(false, &error);
    selftest *t = context ? selftest_create(desc, &error) : NULL;
    if (t)
        run(t, out);
    else
        command_status(error.code, &error);
    cJSON *report = t ? selftest_report(t) : selftest_report_failure(&error);
    selftest_destroy(t);
    if (context)
        headless_destroy(context);
    return report;
}

int command_selftest(int count, char **words) {
    session files = {0};
    selftest_desc desc = {.gl_loader = headless_gl_loader};
    const option options[] = {
        {"--json", "FILE", "save the report, to attach to a bug report; - prints it",
         .text = &files.json},
        {"--no-timing", NULL, "only check", .flag = &desc.no_timing},
        {0},
    };
    const syntax form = {
        .name = "ergosphere selftest",
        .summary =
            "Checks that this driver runs the game rightly, and times it. It opens no window.",
        .options = options,
        .notes = "The exit status is 1 unless every check passes.",
    };
    arguments given = arguments_read(&form, count, words);
    if (!given.proceed)
        return given.status;
    ergo_error error;
    if (session_check_files(&files, &error) != ERGO_OK)
        return command_status(error.code, &error);
    bool prints_json = files.json && strcmp(files.json, "-") == 0;
    cJSON *report = test_driver(&desc, prints_json ? stderr : stdout);
    bool passed = cJSON_IsTrue(cJSON_GetObjectItem(report, "passed"));
    ergo_code code = files.json ? json_save(report, files.json, &error) : ERGO_OK;
    cJSON_Delete(report);
    return command_status(code, &error) == STATUS_OK && passed ? STATUS_OK : STATUS_FAILED;
}
