/* It gives the game that the PC's reader would, or else refuses: what it cannot be sure of, it does
 * not guess at. */
#include "shell/files/save_reader.h"

#include <stddef.h>
#include <string.h>

#include "files.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/record.h"
#include "shell/core/scanner.h"
#include "shell/files/save_doubts.h"

#define LONGEST_MOVE_NUMBER 3  /* digits; a year can begin a title */
#define LONGEST_REASON      26 /* that leaves room for the move's number */
#define LONGEST_NAMED       12 /* characters of a word */

/* The file's game, which is kept apart until all of it has been checked. */
#define MOVES ((GameMove *)(void *)game_scratch)
#define START ((char *)game_scratch + sizeof record.moves)
static uint8_t verdict;
static uint16_t length;

/* The file's players go straight into the record, and these are put back if it is refused. */
static uint8_t old_players[offsetof(Record, verdict)];

static const char not_a_game[] = "That file is not a game";

static bool has_format; /* so the closing check must be there */
static bool has_game;   /* a move, or a tag that only a game would have */
static bool is_checked;
static bool is_refused;
static bool is_closed; /* by a result, or a tag after the moves */
static bool is_first_token;
static bool has_book_tag;
static bool has_result_tag;
static bool may_have_title;
static bool is_in_title;
static uint8_t heading_cell_ends; /* of the title and the comments above the moves */
static bool follows_number;
static bool follows_one; /* that number is "1." */
static uint8_t last_number;

/* In a save, whatever is wrong is damage: we never write a bad move. */
static void refuse(const char *reason) {
    is_refused = true;
    if (has_format) {
        reason = "That file is damaged";
    }
    message_error(reason);
}

/* "Move 3, e3h: crosses a wall" */
static void refuse_word(const char *reason) {
    uint8_t at;

    refuse("Move ");
    if (!has_format) {
        if (strlen(reason) <= LONGEST_REASON) {
            message_add_number((uint16_t)(length + 1));
            message_add(", ");
        }
        for (at = 0; scan_text[at] && at != LONGEST_NAMED; ++at) {
            message_add_character(scan_text[at] == SCAN_FOREIGN ? '?' : (uint8_t)scan_text[at]);
        }
        message_add(": ");
        message_add(reason);
    }
}

static void refuse_if(const char *doubt) {
    if (doubt) {
        refuse_word(doubt);
    }
}

static void refuse_tag(const char *reason) {
    refuse(scan_name);
    if (!has_format) {
        message_add(": ");
        message_add(reason);
    }
}

static bool is_number(void) {
    uint8_t at;

    at = 0;
    while ((uint8_t)(scan_text[at] - '0') <= 9) {
        ++at;
    }
    return !scan_text[at];
}

/* A tag whose own name is in capitals says nothing of the case of its value. */
static void read_player(void) {
    uint8_t side;
    bool is_machine;

    is_machine = scan_text_is(player_kinds[true]);
    for (side = 0; side != GAME_SIDES; ++side) {
        if (scan_name_is(game_side_names[side])) {
            record.is_computer[side] = is_machine;
            player_set_name(side, scan_text, scan_name[1] >= 'a');
        }
    }
}

static void read_scores(void) {
    const char *text;
    uint8_t side;
    uint8_t score;

    text = scan_text;
    for (side = 0; side != GAME_SIDES && text; ++side) {
        text += side != 0;
        score = text_number(text);
        record.scores[side] = score;
        text = strchr(text, ' ');
    }
}

static bool read_result(void) {
    static const char *const results[] = {
#if GAME_SIDES == 2
        "1-0",
        "0-1",
#endif
        "1/2-1/2",
        "*"
    };
    uint8_t outcome;

    for (outcome = RECORD_FIRST_VERDICT; outcome != OUTCOME_NONE + 1; ++outcome) {
        if (scan_text_is(results[outcome - RECORD_FIRST_VERDICT])) {
            if (outcome != OUTCOME_NONE) {
                verdict = outcome;
            }
            return true;
        }
    }
    return false;
}

static void read_position(void) {
    const char *reason;

    reason = "must come once, first";
    if (strlen(scan_text) >= GAME_POSITION_TEXT_SIZE) {
        reason = "too long";
    } else if (!length && !*START) {
        reason = game_set_start(strcpy(START, scan_text));
    }
    if (reason) {
        refuse_tag(reason);
    }
    has_game = true;
}

static void read_level(void) {
    uint8_t level;

    for (level = game_level_count; level; --level) {
        if (scan_text_is(level_name(level)) ||
            (level <= LADDER_NUMBERED && text_number(scan_text) == level)) {
            record.level = level;
        }
    }
}

static void read_tag(void) {
    if (length) {
        is_closed = true;
    }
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
        read_position();
    } else if (scan_name_is("result")) {
        if (has_result_tag || verdict != OUTCOME_NONE || !read_result()) {
            refuse_tag("not understood");
        }
        has_result_tag = true;
    } else if (scan_name_is("level")) {
        read_level();
    } else if (has_format && scan_name_is("score")) {
        read_scores();
    } else if (scan_name_is("book") || scan_name_is("solution")) {
        has_book_tag = true;
    } else {
        read_player();
        if (!length && !*START && strchr(scan_text, '/')) {
            if (!game_set_start(scan_text)) {
                refuse_tag("is it a Position tag?");
            }
            game_set_start("");
        }
    }
}

static void begin_title(void) {
    is_in_title = true;
    has_game = false;
    scan_line_has_ended = false;
}

/* A digit after one letter or two makes a word a move in some notation, or a slip for one. */
static bool is_move_like(void) {
    uint8_t at;
    uint8_t character;
    uint8_t letters;

    for (at = letters = 0; (character = (uint8_t)scan_text[at]) != '\0'; ++at) {
        if ((uint8_t)(character - '0') <= 9 && (uint8_t)(letters - 1) < 2) {
            return true;
        }
        ++letters;
        if ((uint8_t)((character | ' ') - 'a') > 'z' - 'a') {
            letters = 0;
        }
    }
    return game_parse_move(scan_text) < GAME_FIRST_NON_MOVE;
}

/* It must count the rounds or the plies, unless the game starts from a position. */
static void read_number(void) {
    uint8_t number;

    number = text_number(scan_text);
    if (follows_number ||
        !(number == (uint8_t)(length / GAME_SIDES + 1) || number == (uint8_t)(length + 1) ||
          (*START && (!length || number == (uint8_t)(last_number + 1))))) {
        refuse_word("the wrong number");
    }
    last_number = number;
    doubts_take_number(number);
}

static void read_move(void) {
    GameMove move;
    const char *reason;

    move = game_parse_move(scan_text);
    reason = game_refusal(move);
    if (is_closed) {
        reason = "comes after the end";
    } else if (length == RECORD_MAX_PLIES) {
        reason = "the history is full";
    } else if (!reason) {
        reason = doubt_move(length);
    }
    if (reason) {
        refuse_word(reason);
        return;
    }
    game_make(move);
    MOVES[length] = move;
    ++length;
    has_game = true;
}

static void read_word(void) {
    if (!is_in_title && (heading_cell_ends & scan_cell_ends)) {
        refuse_word("a table needs a PC");
        return;
    }
    if (!is_in_title && read_result()) {
        is_closed = true;
        may_have_title = follows_number = false;
        return;
    }
    if (may_have_title && !is_move_like() &&
        (strlen(scan_text) > LONGEST_MOVE_NUMBER || !is_number())) {
        begin_title();
    }
    may_have_title = false;
    if (is_number()) {
        if (!is_in_title) {
            read_number();
        }
        follows_number = true;
        follows_one = scan_text_is("1") && (scan_ahead == '.' || scan_ahead == ')');
        if (is_in_title && follows_one) {
            doubts_take_number(1);
        }
        return;
    }
    if (is_in_title && is_move_like()) {
        is_in_title = false;
        if (!follows_one) {
            refuse_word("in the title");
            return;
        }
    }
    follows_number = follows_one = false;
    if (is_in_title) {
        refuse_if(doubt_title_word());
    } else {
        read_move();
    }
}

static void read_tokens(void) {
    uint8_t token;

    while (!is_refused && (token = doubts_next_token()) != SCAN_END) {
        if (is_in_title && token == SCAN_COMMENT && is_move_like()) {
            refuse_word("in the title");
        }
        if (is_in_title && scan_line_has_ended) {
            is_in_title = follows_number = follows_one = false;
            doubts_drop_number();
        }
        if (is_checked || token >= SCAN_ASIDE) {
            refuse("That file is damaged or not a game");
        } else if (token == SCAN_WORD) {
            read_word();
        } else if (token == SCAN_TAG) {
            read_tag();
        } else if (has_format) {
            is_checked = scan_is_check();
        } else {
            refuse_if(doubt_comment());
        }
        if (!length && (is_in_title || token != SCAN_WORD)) {
            if (token != SCAN_TAG) {
                heading_cell_ends |= scan_cell_ends;
            }
            scan_cell_ends = 0;
        }
        is_first_token = false;
    }
    if (has_book_tag && !length) {
        refuse("That is a puzzle book, not a game");
    } else if (!is_refused && (!has_game || has_format != is_checked)) {
        refuse(not_a_game);
    }
}

static void adopt_game(void) {
    strcpy(record.start, START);
    memcpy(record.moves, MOVES, length * sizeof(GameMove));
    record_ply = length;
    record_close(game_outcome() == OUTCOME_NONE ? verdict : OUTCOME_NONE);
}

bool save_read(const char *name) {
    memcpy(old_players, &record, sizeof old_players);
    memset(record.scores, 0, sizeof record.scores);
    verdict = OUTCOME_NONE;
    length = 0;
    game_set_start(strcpy(START, ""));
    has_format = has_game = is_checked = is_refused = is_closed = false;
    heading_cell_ends = scan_cell_ends = 0;
    has_book_tag = has_result_tag = is_in_title = follows_number = follows_one = false;
    may_have_title = is_first_token = true;
    scan_open(name);
    doubts_begin();
    read_tokens();
    if (message_disk_error(file_close()) || is_refused) {
        memcpy(&record, old_players, sizeof old_players);
        record_restore();
        return false;
    }
    adopt_game();
    return true;
}

void save_open_list(void) {
    file_open_directory();
}

const char *save_next_name(void) {
    return file_next_name();
}

const char save_disk_item[] = "oOther disk\n";
