#include "record/save.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shell/core/save_check.h"

#define CHECK_PREFIX "# check "
#define KNOWN_FORMAT "1"
#define HOW_TO_EDIT  " (if you edited it, delete the Format tag)"

bool is_check_comment(const char *comment) {
    return strncasecmp(comment, CHECK_PREFIX, strlen(CHECK_PREFIX)) == 0 &&
           isdigit((unsigned char)comment[strlen(CHECK_PREFIX)]);
}

uint16_t save_check_of(const char *text, const char *end) {
    save_check = SAVE_CHECK_START;
    while (text < end) {
        save_check_add((uint8_t)*text++);
    }
    return save_check;
}

bool save_verify(Source source, const Tag *format, Problem *problem) {
    const char *check = NULL;
    Token after;

    if (strcmp(format->value, KNOWN_FORMAT) != 0) {
        return refuse(problem, format->line, "a save in format %.20s; this release reads format %s",
                      format->value, KNOWN_FORMAT);
    }
    for (const char *at = strchr(source.text->plain, '#'); at; at = strchr(at + 1, '#')) {
        check = is_check_comment(at) ? at : check;
    }
    if (!check) {
        return refuse(problem, 0, "the save is cut short: it has no closing check" HOW_TO_EDIT);
    }
    after = next_token(source, check);
    while (after.kind == TOKEN_NEWLINE || after.kind == TOKEN_COMMENT) {
        after = next_token(source, after.end);
    }
    return (after.kind == TOKEN_END && strtoul(check + strlen(CHECK_PREFIX), NULL, 10) ==
                                           save_check_of(source.text->plain, check)) ||
           refuse(problem, 0, "the save is damaged: its closing check is wrong" HOW_TO_EDIT);
}
