#include "shell/files/save_reader.h"

#include <stddef.h>
#include <string.h>

#include "files.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/core/scanner.h"

#define LONGEST_MOVE_NUMBER 3 /* digits; a year can begin a title */

/* The file's game, which is kept apart until all of it has been checked. */
#define MOVES ((GameMove *)(void *)game_scratch)
#define START ((char *)game_scratch + sizeof record.moves)
static uint8_t verdict;
static uint16_t length;

/* The file's players go straight into the record, and these are put back if it is refused. */
static uint8_t old_players[offsetof(Record, verdict)];

static const char digits[] = "0123456789";
static const char not_a_game[] = "That file is not a game";

static bool has_format; /* so the closing check must be there */
static bool has_game;   /* a move, or a tag that only a game would have */
static bool is_checked;
static bool is_refused;
static bool is_closed; /* by a result */
static bool is_first_token;
static bool has_book_tag;
static bool may_have_title;
static bool is_in_title;
static bool follows_one;    /* the word before was the number 1 */
static bool title_has_move; /* and no "1." has shown that the game starts after it */

/* In a save, whatever is wrong is damage: we never write a bad move. */
static void refuse(const char *reason) {
    is_refused = true;
    if (has_format) {
        reason = "That file is damaged";
    }
    message_error(reason);
}

static void explain(const char *detail) {
    if (!has_format) {
        message_add(": ");
        message_add(detail);
    }
}

static bool is_number(void) {
    return !scan_text[strspn(scan_text, digits)];
}

static void read_player(void) {
    uint8_t side;
    bool is_machine;

    is_machine = scan_text_is(player_kinds[true]);
    for (side = 0; side != GAME_SIDES; ++side) {
        if (scan_name_is(game_side_names[side])) {
            record.is_computer[side] = is_machine;
            player_set_name(side, scan_text);
        }
    }
}

static void read_scores(void) {
    uint8_t side;
    uint8_t at;
    uint8_t score;

    side = score = 0;
    for (at = 0; scan_text[at] && side != GAME_SIDES; ++at) {
        if (scan_text[at] == ' ') {
            ++side;
            score = 0;
        } else {
            score = (uint8_t)(score * 10 + scan_text[at] - '0');
            record.scores[side] = score;
        }
    }
}

static void read_tag(void) {
    uint8_t number;
    const char *reason;

    if (scan_name_is("format") && is_first_token && scan_text[0] && is_number()) {
        if (!scan_text_is("1")) {
            refuse("That save needs a newer program");
        }
        has_format = has_game = true;
    } else if (scan_name_is("game")) {
        if (has_format && !scan_text_is(game_name)) {
            has_format = false;
            refuse("That is a game of ");
            message_add(scan_text);
        }
    } else if (scan_name_is("position")) {
        reason = "comes after a move";
        if (strlen(scan_text) >= GAME_POSITION_TEXT_SIZE) {
            reason = "too long";
        } else if (!length) {
            reason = game_set_start(strcpy(START, scan_text));
        }
        if (reason) {
            refuse("Position");
            explain(reason);
        }
        has_game = true;
    } else if (scan_name_is("level")) {
        number = (uint8_t)(scan_text[0] - '1');
        if (number < game_level_count) {
            ++number;
            record.level = number;
        }
    } else if (has_format && scan_name_is("score")) {
        read_scores();
    } else if (scan_name_is("book") || scan_name_is("solution")) {
        has_book_tag = true;
    } else {
        read_player();
    }
}

/* The scanner splits 1/2-1/2 at its slashes, which leaves two numbers and "2-1". */
static bool read_result(void) {
    static const char results[][4] = {
#if GAME_SIDES == 2
        "1-0",
        "0-1",
#endif
        "2-1",
        "*"
    };
    uint8_t outcome;

    for (outcome = RECORD_FIRST_VERDICT; outcome != OUTCOME_NONE + 1; ++outcome) {
        if (scan_text_is(results[outcome - RECORD_FIRST_VERDICT])) {
            if (game_outcome() == OUTCOME_NONE) {
                verdict = outcome;
            }
            is_closed = true;
            return true;
        }
    }
    return false;
}

static void begin_title(void) {
    is_in_title = true;
    scan_line_has_ended = false;
}

static void read_word(void) {
    uint8_t span;
    GameMove move;
    const char *reason;
    bool is_title;
    bool is_prose;
    bool is_numbered;

    is_title = may_have_title;
    is_numbered = follows_one;
    may_have_title = false;
    follows_one = scan_text_is("1");
    if (is_number()) {
        if (is_title && strlen(scan_text) > LONGEST_MOVE_NUMBER) {
            begin_title();
        }
        return;
    }
    move = game_parse_move(scan_text);
    if (is_numbered && move < GAME_FIRST_NON_MOVE) {
        is_in_title = title_has_move = false;
    }
    if (is_in_title) {
        if (move < GAME_FIRST_NON_MOVE) {
            title_has_move = true;
        }
        return;
    }
    if (read_result()) {
        return;
    }
    /* A digit among its first three characters makes a word a move, or a typo for one. */
    span = (uint8_t)strcspn(scan_text, digits);
    is_prose = span > 2 || !scan_text[span];
    if (is_title && is_prose && move >= GAME_FIRST_NON_MOVE) {
        begin_title();
        return;
    }
    reason = game_refusal(move);
    if (title_has_move) {
        reason = "not a move";
    } else if (is_closed) {
        reason = "comes after the result";
    } else if (length == RECORD_MAX_PLIES) {
        reason = "the history is full";
    }
    if (reason) {
        if (is_prose && !has_game) {
            refuse(not_a_game);
            return;
        }
        refuse("Move ");
        if (!has_format) {
            message_add_number((uint16_t)(length + 1));
        }
        explain(reason);
        return;
    }
    game_make(move);
    MOVES[length] = move;
    ++length;
    has_game = true;
}

static void read_tokens(void) {
    uint8_t token;

    while (!is_refused && (token = scan_next()) != SCAN_END) {
        if (scan_line_has_ended) {
            is_in_title = false;
        }
        if (is_in_title && token >= SCAN_ASIDE) {
            title_has_move = true; /* for all that we know */
        } else if (is_checked || token >= SCAN_ASIDE) {
            refuse("That file is damaged or not a game");
        } else if (token == SCAN_WORD) {
            read_word();
        } else if (token == SCAN_TAG) {
            read_tag();
        } else if (has_format) {
            is_checked = scan_is_check();
        }
        is_first_token = false;
    }
    if (has_book_tag && !length) {
        refuse("That is a puzzle book, not a game");
    } else if (!is_refused && (!has_game || title_has_move || has_format != is_checked)) {
        refuse(not_a_game);
    }
}

static void adopt_game(void) {
    strcpy(record.start, START);
    memcpy(record.moves, MOVES, length * sizeof(GameMove));
    record_ply = length;
    record_close(verdict);
}

bool save_read(const char *name) {
    memcpy(old_players, &record, sizeof old_players);
    memset(record.scores, 0, sizeof record.scores);
    verdict = OUTCOME_NONE;
    length = 0;
    game_set_start(strcpy(START, ""));
    has_format = has_game = is_checked = is_refused = is_closed = title_has_move = false;
    has_book_tag = is_in_title = follows_one = false;
    may_have_title = is_first_token = true;
    scan_open(name);
    read_tokens();
    if (message_disk_error(file_close()) || is_refused) {
        memcpy(&record, old_players, sizeof old_players);
        record_restore();
        return false;
    }
    adopt_game();
    return true;
}
