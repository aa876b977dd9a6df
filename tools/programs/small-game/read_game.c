#include "small-game/read_game.h"

#include <stdio.h>
#include <string.h>

#include "small-game/small_game.h"
#include "small-game/small_program.h"

const Option from_option = {"from", "NAME", "the record's notation, where there is a choice"};

static const char *set_start(const char *text) {
    const char *reason;

    text = small_game_notation.our_position ? small_game_notation.our_position(text) : text;
    reason = game_set_start(text);
    if (reason || (*text && strlen(game_format_position()) >= sizeof record.start)) {
        return reason ? reason : "too long";
    }
    snprintf(record.start, sizeof record.start, "%s", *text ? game_format_position() : "");
    record_clear();
    return NULL;
}

static bool is_legal_position(const char *line) {
    return strchr(line, '/') && !game_set_start(line);
}

static const char *parse_ours(int notation, const char *word, uint16_t *move) {
    (void)notation;
    *move = game_parse_move(word);
    return *move >= GAME_FIRST_NON_MOVE ? game_refusal((GameMove)*move) : NULL;
}

static const char *make(uint16_t move) {
    const char *reason = game_refusal((GameMove)move);

    if (!reason) {
        record_add((GameMove)move);
    }
    return reason;
}

const Transcript *read_small_game(const Arguments *arguments, const char *path) {
    static Transcript written;
    const char *side_names[GAME_SIDES + 1] = {NULL};
    const SmallNotation *own = &small_game_notation;
    const Rules rules = {.dialect = {game_name, own->is_move_shaped,
                                     own->is_position ? own->is_position : is_legal_position,
                                     side_names, own->marks},
                         .notations =
                             own->names ? own->names : (const char *const[]){"corridor", NULL},
                         .set_start = set_start,
                         .parse = own->parse ? own->parse : parse_ours,
                         .make = make};
    int from = option_choice(arguments, &from_option, rules.notations, ANY_NOTATION);
    Problem problem;

    memcpy(side_names, game_side_names, sizeof game_side_names);
    set_start("");
    if (path && !(transcript_read_file(&written, path, &rules.dialect, &problem) &&
                  transcript_play(&written, &rules, from, &problem))) {
        fail_with(path, &problem);
    }
    return &written;
}

const char *small_game_status(const Transcript *written) {
    return status_in_words(game_mover(), game_outcome(), written);
}
