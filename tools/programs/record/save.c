#include "record/save.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "shell/save_check.h"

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

static bool has_more_than_comments(Source source, const char *at) {
    Token token = next_token(source, at);

    while (token.kind == TOKEN_NEWLINE || token.kind == TOKEN_COMMENT) {
        token = next_token(source, token.end);
    }
    return token.kind != TOKEN_END;
}

static bool verify_check(Source source, Problem *problem) {
    const Text *text = source.text;
    const char *check = NULL;

    for (const char *at = strchr(text->plain, '#'); at; at = strchr(at + 1, '#')) {
        check = is_check_comment(at) ? at : check;
    }
    if (!check) {
        return refuse(problem, 0, "the save is cut short: it has no closing check" HOW_TO_EDIT);
    }
    if (strtoul(check + strlen(CHECK_PREFIX), NULL, 10) != save_check_of(text->plain, check) ||
        has_more_than_comments(source, check)) {
        return refuse(problem, 0, "the save is damaged: its closing check is wrong" HOW_TO_EDIT);
    }
    return true;
}

bool is_save_format(const Tag *first_tag) {
    return tag_is(first_tag, "Format") && *first_tag->value &&
           !first_tag->value[strspn(first_tag->value, "0123456789")];
}

bool save_verify(Source source, const Tag *format, Problem *problem) {
    if (strcmp(format->value, KNOWN_FORMAT) != 0) {
        return refuse(problem, format->line, "a save in format %.20s; this release reads format %s",
                      format->value, KNOWN_FORMAT);
    }
    return verify_check(source, problem);
}
