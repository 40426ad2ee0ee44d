#include "report/table.h"

#include "names.h"
#include "report/figures.h"

#include <math.h>

// The JSON has every pass.
static const double least_share_shown = 0.01;

void table_print_machine(FILE *out, const cJSON *report) {
    fprintf(out, "%s, OpenGL %s\n", figures_text(report, "renderer"),
            figures_text(report, "driver"));
    if (cJSON_IsTrue(figures_item(report, "software")))
        fprintf(out,
                "This renderer runs shaders inside the GL calls, so they count as CPU time.\n");
    if (cJSON_IsFalse(figures_item(report, "complete")))
        fprintf(out, "This run was cut short.\n");
    fflush(out);
}

static void print_heading(FILE *out, const cJSON *one) {
    fprintf(out, "\n%s: milliseconds a %s", figures_text(one, "name"), figures_text(one, "times"));
    if (figures_number(one, "width") > 0)
        fprintf(out, " at %.0fx%.0f", figures_number(one, "width"), figures_number(one, "height"));
    if (figures_item(one, "bullet_size"))
        fprintf(out, ", with %.2g px bullets", figures_number(one, "bullet_size"));
    if (figures_item(one, "capacity"))
        fprintf(out, "; the pattern keeps only %.0f bullets alive, not the %.0f asked for",
                figures_number(one, "bullets"), figures_number(one, "capacity"));
    fprintf(out, "\n  %-24s %9s %9s %9s %9s %5s %6s %9s %9s %8s %9s %9s\n", "", "typical", "median",
            "p99", "CPU", "cores", "x ours", "bullets", "particles", "GPU MiB", "sent KiB",
            "copy KiB");
}

static void print_row(FILE *out, const char *name, const cJSON *result) {
    const cJSON *live = figures_item(result, "live"), *traffic = figures_item(result, "traffic");
    fprintf(out, "  %-24s %9.3f %9.3f %9.3f %9.3f %5.1f %6.2f %9.0f %9.0f %8.1f %9.1f %9.1f\n",
            name, figures_number(result, "ms"), figures_number(result, "median_ms"),
            figures_number(result, "p99_ms"),
            figures_number(figures_item(result, "cpu"), "median_ms"),
            figures_number(result, "cores"), figures_number(result, "time_over_ours"),
            figures_number(live, "bullets"), figures_number(live, "particles"),
            figures_number(figures_item(result, "memory"), "gpu_bytes") / (1 << 20),
            figures_number(traffic, "uploaded_bytes") / (1 << 10),
            figures_number(traffic, "copied_bytes") / (1 << 10));
}

static void print_passes(FILE *out, const cJSON *result) {
    double least = least_share_shown * figures_number(result, "ms");
    for (const cJSON *pass = figures_first(result, "passes"); pass; pass = pass->next)
        if (figures_number(pass, "ms") >= least)
            fprintf(out, "    %-22s %9.3f %9.3f %9.3f\n", figures_text(pass, "name"),
                    figures_number(pass, "ms"), figures_number(pass, "median_ms"),
                    figures_number(pass, "p99_ms"));
}

static void print_drawn(FILE *out, const cJSON *result, contender_kind kind) {
    const cJSON *drawn = figures_item(result, "drawn"), *picture = figures_item(result, "picture");
    if (!picture)
        return;
    if (kind == OURS)
        fprintf(out,
                "    drew bullets as %.0f quads and %.0f dots, and culled %.0f; particles as "
                "%.0f quads and %.0f splats\n",
                figures_number(drawn, "bullet_quads"), figures_number(drawn, "bullet_splats"),
                figures_number(drawn, "bullets_culled"), figures_number(drawn, "particle_quads"),
                figures_number(drawn, "particle_splats"));
    else
        fprintf(out,
                "    drew %.0f quads and %.0f points; its picture is %.1f of 255 from ours on "
                "average\n",
                figures_number(drawn, "bullet_quads") + figures_number(drawn, "particle_quads"),
                figures_number(drawn, "bullet_splats") + figures_number(drawn, "particle_splats"),
                figures_number(picture, "mean_difference"));
}

void table_print_trial(FILE *out, const cJSON *one_trial) {
    if (figures_item(one_trial, "skipped"))
        fprintf(out, "\n%s: skipped: %s\n", figures_text(one_trial, "name"),
                figures_text(one_trial, "skipped"));
    else
        print_heading(out, one_trial);
    for (contender_kind kind = OURS; kind < CONTENDERS; kind++) {
        const cJSON *result = figures_result(one_trial, kind);
        const char *name =
            kind == REFERENCE ? figures_text(one_trial, "reference") : contender_names[kind];
        if (figures_item(result, "skipped")) {
            fprintf(out, "  %-24s skipped: %s\n", name, figures_text(result, "skipped"));
        } else if (result) {
            print_row(out, name, result);
            print_passes(out, result);
            print_drawn(out, result, kind);
        }
    }
    fflush(out);
}
