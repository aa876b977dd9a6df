#include "load/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "files.h"
#include "load/players.h"
#include "record/reading.h"
#include "record/text_file.h"
#include "screen.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/saves.h"
#include "shell/core/scanner.h"
#include "shell/files/save_reader.h"
#include "terminal/transliterate.h"

typedef char Name[FILE_NAME_MAX + 1];

const char save_disk_item[] = "";

static Name *names;
static size_t name_count, next_name;
static uint8_t status;

static bool read_text(Text *text, const char *name, Problem *problem) {
    uint8_t *bytes = resize(NULL, TEXT_MAX_BYTES + 1);
    size_t size = 0;
    bool is_read;

    file_open(name);
    for (int16_t byte; size <= TEXT_MAX_BYTES && (byte = file_read()) != FILE_END;) {
        bytes[size++] = (uint8_t)byte;
    }
    status = file_close();
    is_read =
        status ? refuse(problem, 0, "it cannot be read") : text_decode(text, bytes, size, problem);
    free(bytes);
    return is_read;
}

static bool take_game(const Text *text, Problem *problem) {
    static Transcript written;
    bool is_book;

    if (!read_record(&written, text, ANY_NOTATION, AS_GAME, problem)) {
        return false;
    }
    is_book = !record.length &&
              (transcript_tag(&written, "Book") || transcript_tag(&written, "Solution"));
    take_players_and_result(&written);
    transcript_free(&written);
    return !is_book || refuse(problem, 0, "a puzzle book, not a game");
}

const char *load_record(const char *name) {
    static Problem problem;
    static char reason[sizeof problem.message + sizeof "line 4294967295: "];
    const Record in_play = record;
    const uint16_t ply = record_ply;
    Text text;

    if (read_text(&text, name, &problem)) {
        bool is_taken = take_game(&text, &problem);

        text_free(&text);
        if (is_taken) {
            return NULL;
        }
    }
    record = in_play;
    record_ply = ply;
    record_restore();
    if (!problem.line) {
        return problem.message;
    }
    snprintf(reason, sizeof reason, "line %u: %s", problem.line, problem.message);
    return reason;
}

/* A long one takes several turns on the message line. */
static void tell(const char *reason) {
    char ascii[ASCII_SIZE(sizeof(Problem) + SCREEN_COLUMNS)];
    char *rest = ascii;

    transliterate(ascii, reason, strlen(reason));
    while (strlen(rest) > SCREEN_COLUMNS) {
        char *end = rest + SCREEN_COLUMNS;

        while (end > rest + 1 && *end != ' ') {
            --end;
        }
        *end = '\0';
        message_error(rest);
        message_keys(ON_ANY_KEY("read on"));
        key_wait();
        rest = end + 1;
    }
    message_error(rest);
}

bool save_read(const char *name) {
    const char *reason = load_record(name);

    if (reason && !message_disk_error(status)) {
        tell(reason);
    }
    return !reason;
}

/* No file can be read while the directory is, so the names are gathered first. */
void save_open_list(void) {
    size_t kept = 0;

    name_count = next_name = 0;
    file_open_directory();
    for (const char *name; (name = file_next_name()) != NULL; ++name_count) {
        names = resize(names, (name_count + 1) * sizeof *names);
        snprintf(names[name_count], sizeof *names, "%s", name);
    }
    file_close();
    for (size_t at = 0; at < name_count; ++at) {
        if (!saves_peek_game(names[at]) || scan_text_is(game_name)) {
            memmove(names[kept++], names[at], sizeof *names);
        }
    }
    name_count = kept;
    file_open_directory();
}

const char *save_next_name(void) {
    return next_name < name_count ? names[next_name++] : NULL;
}
