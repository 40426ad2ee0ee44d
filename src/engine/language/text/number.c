#include "language/text/number.h"

#include "language/text/text.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    // A point halfway between two doubles has at most 768 significant digits. Later digits affect
    // rounding only by being zero or not.
    KEPT_DIGITS = 800,
    // Beyond any double even after a whole file of digits has shifted the point.
    HUGE_EXPONENT = 100000000,
};

// An integer and a power of ten. Written without a decimal point, it means the same to strtod in
// every locale.
typedef struct {
    char digits[KEPT_DIGITS + 32];
    int count;
    long exponent;
    bool dropped_nonzero;
} decimal;

static const char *scan_digits(const char *text, decimal *number, bool fraction) {
    for (; text_is_digit(*text); text++) {
        number->exponent -= fraction;
        if (number->count == KEPT_DIGITS) {
            number->exponent++;
            number->dropped_nonzero |= *text != '0';
        } else if (number->count > 0 || *text != '0') {
            number->digits[number->count++] = *text;
        }
    }
    return text;
}

static const char *scan_exponent(const char *text, decimal *number) {
    if (*text != 'e' && *text != 'E')
        return text;
    bool negative = text[1] == '-';
    const char *digit = text + (negative || text[1] == '+' ? 2 : 1);
    if (!text_is_digit(*digit))
        return text;
    long exponent = 0;
    for (; text_is_digit(*digit); digit++)
        if (exponent < HUGE_EXPONENT)
            exponent = exponent * 10 + (*digit - '0');
    number->exponent += negative ? -exponent : exponent;
    return digit;
}

const char *number_scan(const char *text, double *value) {
    if (!text_is_digit(text[text[0] == '.']))
        return text;
    decimal number = {0};
    text = scan_digits(text, &number, false);
    if (*text == '.')
        text = scan_digits(text + 1, &number, true);
    text = scan_exponent(text, &number);
    snprintf(number.digits + number.count, sizeof number.digits - (size_t)number.count, "%de%ld",
             number.dropped_nonzero, number.exponent - 1);
    *value = strtod(number.digits, NULL);
    return text;
}
