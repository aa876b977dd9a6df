/* The Computer Shogi Association's records, one or several to a file. */
#include <ctype.h>
#include <string.h>

#include "shogi/import/readers.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/legality.h"
#include "shogi/rules/set_up.h"

static const struct {
    const char *key;
    Field field;
} headings[] = {{"$EVENT:", FIELD_TITLE},
                {"$SITE:", FIELD_SOURCE},
                {"$START_TIME:", FIELD_DATE},
                {"$NOTE:", FIELD_REMARK},
                {"'*", FIELD_REMARK}};

static Import entry;
static uint16_t ranks_read; /* a bit for each */
static bool has_board, has_turn, is_past_line;

bool is_csa(const ImportFile *source) {
    for (const char *at = source->text; at; at = strchr(at, '\n')) {
        at += *at == '\n';
        if (starts_with(at, "P1 *") || starts_with(at, "P1-") || starts_with(at, "P1+") ||
            (starts_with(at, "PI") && (at[2] == '\n' || isdigit((unsigned char)at[2]))) ||
            ((starts_with(at, "P+") || starts_with(at, "P-")) && isdigit((unsigned char)at[2]))) {
            return true;
        }
    }
    return false;
}

static uint8_t take_code(const char **at) {
    static const char codes[KIND_LIMIT][3] = {"",   "FU", "KY", "KE", "GI", "KA", "HI", "KI",
                                              "OU", "TO", "NY", "NK", "NG", "UM", "RY"};

    for (uint8_t kind = PAWN; kind != KIND_LIMIT; ++kind) {
        if (take(at, codes[kind])) {
            return kind;
        }
    }
    return EMPTY;
}

static uint8_t take_owner(const char **at) {
    return take(at, "+") ? SENTE : take(at, "-") ? GOTE : 0;
}

static bool is_coordinate(char digit) {
    return digit >= '1' && digit <= '9';
}

static uint8_t take_square(const char **at) {
    const char *digits = *at;

    if (!is_coordinate(digits[0]) || !is_coordinate(digits[1])) {
        return NO_SQUARE;
    }
    *at += 2;
    return SQUARE(digits[0] - '0', digits[1] - '0');
}

static void read_rank(const ImportFile *source, const char *at, uint8_t rank) {
    ranks_read |= (uint16_t)(1U << (rank - 1));
    for (uint8_t file = BOARD_SIZE; file; --file) {
        skip_spaces(&at);
        if (!take(&at, "*")) {
            uint8_t side = take_owner(&at), kind = take_code(&at);

            if (!side || !kind) {
                entry_fail(&entry, source, "rank %u, file %u: no such piece", rank, file);
                return;
            }
            position.cells[SQUARE(file, rank)] = side | kind;
        }
    }
    if (*at) {
        entry_fail(&entry, source, "rank %u must have nine squares", rank);
    }
}

static void take_the_rest(uint8_t side) {
    const Position before = position;
    uint8_t rest[GOLD + 1];

    memmove(position.in_hand + SENTE, before.in_hand + OTHER(side), sizeof rest);
    give_defender_the_rest();
    memcpy(rest, position.in_hand + GOTE, sizeof rest);
    position = before;
    memcpy(position.in_hand + side, rest, sizeof rest);
}

/* 00 is the hand. With no side, the pieces are taken off the board. */
static void read_pieces(const ImportFile *source, const char *at, uint8_t side) {
    while (*at && !*entry.fault.message) {
        if (side && take(&at, "00AL")) {
            take_the_rest(side);
            continue;
        }
        bool is_held = side && take(&at, "00");
        uint8_t square = is_held ? NO_SQUARE : take_square(&at), kind = take_code(&at);

        if (!kind || (is_held ? kind > GOLD : !square)) {
            entry_fail(&entry, source, "each piece must be a square and a name, as in 51OU");
        } else if (is_held) {
            uint8_t *held = &position.in_hand[side | kind];

            *held = *held > set_counts[PAWN] ? *held : (uint8_t)(*held + 1);
        } else if (side && position.cells[square]) {
            entry_fail(&entry, source, "two pieces are on one square");
        } else {
            position.cells[square] = side ? side | kind : EMPTY;
        }
    }
}

static void read_board(const ImportFile *source, const char *at) {
    uint8_t side = take_owner(&at);

    has_board = true;
    if (side) {
        read_pieces(source, at, side);
    } else if (take(&at, "I")) {
        position_from_sfen(START_SFEN);
        read_pieces(source, at, 0);
    } else if (is_coordinate(*at)) {
        read_rank(source, at + 1, (uint8_t)(*at - '0'));
    } else {
        entry_fail(&entry, source, "P must be followed by a rank, I, + or -");
    }
}

static void require_board(const ImportFile *source) {
    if (!has_board || (ranks_read && ranks_read != (1U << BOARD_SIZE) - 1)) {
        entry_fail(&entry, source, "the board must have nine ranks");
    }
}

/* A move names its piece as it arrives, so a new name is a promotion. */
static const char *parse_move(const char *at, Move *move) {
    uint8_t side = take_owner(&at);
    bool is_drop = take(&at, "00");
    uint8_t from = is_drop ? NO_SQUARE : take_square(&at);
    uint8_t to = take_square(&at), kind = take_code(&at);
    uint8_t moved = is_drop ? kind : KIND_OF(position.cells[from]);

    if (!to || !kind || *at || (is_drop ? kind > GOLD : !from)) {
        return "not a move";
    }
    if (side != position.mover) {
        return "it is the other side's turn";
    }
    if (kind != moved && (moved >= GOLD || kind != (moved | PROMOTED))) {
        return "no such piece can go there";
    }
    *move = MOVE(is_drop ? kind : from, to | (kind == moved ? 0 : PROMOTES));
    return refusal_text(judge_move(*move));
}

static void read_statement(const ImportFile *source, const char *at) {
    Move move = NO_MOVE;

    if (*at == 'P') {
        read_board(source, at + 1);
    } else if (*at == '%') {
        is_past_line = true;
    } else if (!has_turn && (strcmp(at, "+") == 0 || strcmp(at, "-") == 0)) {
        position.mover = take_owner(&at);
        has_turn = true;
    } else if (*at == '+' || *at == '-') {
        has_turn = true;
        require_board(source);
        if (!is_past_line && entry_start(&entry, source)) {
            const char *reason = parse_move(at, &move);

            entry_play_move(&entry, source, move, reason, at, strlen(at));
        }
    } else if (*at && *at != 'T' && *at != 'V') {
        entry_fail(&entry, source, "this line is not CSA");
    }
}

static void read_heading(const char *line) {
    entry_note_goal(&entry, line);
    for (size_t i = 0; i < sizeof headings / sizeof *headings; ++i) {
        if (take(&line, headings[i].key)) {
            entry_add(&entry, headings[i].field, line, strlen(line));
            return;
        }
    }
}

static void begin(const ImportFile *source) {
    entry_begin(&entry, source);
    entry.first_line += !entry.first_line;
    ranks_read = 0;
    has_board = has_turn = is_past_line = false;
}

static void finish(const ImportFile *source, Shelf *shelf) {
    require_board(source);
    shelve_entry(shelf, &entry);
}

void read_csa(ImportFile *source, Shelf *shelf) {
    begin(source);
    for (char *line; (line = source_line(source));) {
        if (has_board && (strchr("/V", *line) || (has_turn && strchr("N$P", *line)))) {
            finish(source, shelf);
            begin(source);
        }
        if (strchr("'$N/", *line)) {
            read_heading(line);
            continue;
        }
        while (line) {
            const char *statement = strsep(&line, ",");

            skip_spaces(&statement);
            read_statement(source, statement);
        }
    }
    if (has_board || *entry.fault.message) {
        finish(source, shelf);
    } else {
        entry_free(&entry);
    }
}
