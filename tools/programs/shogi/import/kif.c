/* KIF and KI2 files with a drawn board, one or several to a file. Side lines (変化) are left out.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "shogi/import/japanese.h"
#include "shogi/import/readers.h"

#define LONGEST_QUOTED 90 /* bytes */

static const struct {
    const char *key;
    Field field;
} headings[] = {{"作品番号", FIELD_NUMBER}, {"作品名", FIELD_TITLE},  {"表題", FIELD_TITLE},
                {"作者", FIELD_AUTHOR},     {"発表誌", FIELD_SOURCE}, {"出典", FIELD_SOURCE},
                {"発表年月", FIELD_DATE},   {"受賞", FIELD_REMARK},   {"備考", FIELD_REMARK}};

static Import entry;
static uint8_t ranks; /* of the board, so far */
static bool is_past_line;

bool is_kif(const ImportFile *source) {
    return strstr(source->text, "+------") || strstr(source->text, "手数----");
}

static void read_rank(const ImportFile *source, const char *at) {
    ++ranks;
    for (uint8_t file = BOARD_SIZE; file; --file) {
        skip_spaces(&at);
        if (take(&at, "・")) {
            continue;
        }
        uint8_t side = take(&at, "v") || take(&at, "V") ? GOTE : SENTE;

        take(&at, "^");
        uint8_t kind = take_kind(&at);

        if (!kind) {
            entry_fail(&entry, source, "rank %u, file %u: no such piece", ranks, file);
            return;
        }
        position.cells[SQUARE(file, ranks)] = side | kind;
    }
    skip_spaces(&at);
    if (*at != '|') {
        entry_fail(&entry, source, "rank %u must have nine squares", ranks);
    }
}

/* The defender's may be only "the rest", and is worked out in any case. */
static void read_hand(const ImportFile *source, const char *at, uint8_t side) {
    if (take(&at, "なし") || take(&at, "残り")) {
        return;
    }
    for (; *at; skip_spaces(&at)) {
        uint8_t kind = take_kind(&at);
        unsigned count = take_number(&at);

        if (!kind || kind > GOLD || count > set_counts[PAWN]) {
            entry_fail(&entry, source, "a hand must be pieces and their counts");
            return;
        }
        count += !count + (unsigned)position.in_hand[side | kind];
        position.in_hand[side | kind] = (uint8_t)(count < UINT8_MAX / 2 ? count : UINT8_MAX / 2);
    }
}

/* Steps over "key：", if the line starts so. */
static bool take_key(const char **at, const char *key) {
    const char *value = *at;

    if (!take(&value, key)) {
        return false;
    }
    skip_spaces(&value);
    if (!take(&value, "：") && !take(&value, ":")) {
        return false;
    }
    skip_spaces(&value);
    *at = value;
    return true;
}

/* Steps over the key of a title or a credit, and returns its field; FIELD_COUNT if it is none. */
static Field take_field(const char **at) {
    for (size_t i = 0; i < sizeof headings / sizeof *headings; ++i) {
        if (take_key(at, headings[i].key)) {
            return headings[i].field;
        }
    }
    return FIELD_COUNT;
}

static bool take_hand_word(const char **at) {
    return take(at, "持駒") || take(at, "持ち駒") || take(at, "手駒");
}

/* Steps over a key such as 先手の持駒： or 攻方持ち駒：, and gives its side. */
static bool take_hand_key(const char **at, uint8_t *side) {
    static const char *const owners[][2] = {{"先手", "後手"},
                                            {"下手", "上手"},
                                            {"攻方", "受方"},
                                            {"攻め方", "受け方"},
                                            {"詰方", "玉方"}};

    for (size_t i = 0; i < sizeof owners / sizeof **owners; ++i) {
        const char *key = *at;

        take_side(&key);
        if (take(&key, owners[i / 2][i % 2])) {
            take(&key, "の");
            skip_spaces(&key);
            if (take_hand_word(&key) && take_key(&key, "")) {
                *side = i % 2 ? GOTE : SENTE;
                *at = key;
                return true;
            }
        }
    }
    return false;
}

/* In whatever other way it is written, a hand must not pass for a remark. */
static bool may_be_hand(const char *line) {
    for (const char *at = line; *at && !take_key(&at, ""); ++at) {
        const char *rest = at;

        if (take_hand_word(&rest)) {
            skip_spaces(&rest);
            take(&rest, "は");
            return take_kind(&rest) || strstr(rest, "：") || strchr(rest, ':');
        }
    }
    return false;
}

static void refuse_hand(const ImportFile *source, const char *line) {
    entry_fail(&entry, source, "%s: write a hand as 先手の持駒：飛 歩二, or put # before a note",
               strlen(line) <= LONGEST_QUOTED ? line : "持駒");
}

static void read_heading(const ImportFile *source, const char *at) {
    Field field = take_field(&at);
    uint8_t side;

    entry_note_goal(&entry, at);
    if (field != FIELD_COUNT) {
        entry_add(&entry, field, at, strlen(at));
    } else if (take_hand_key(&at, &side)) {
        read_hand(source, at, side);
    } else if (may_be_hand(at)) {
        refuse_hand(source, at);
    } else if (take_key(&at, "手数")) {
        entry.stated_length = take_number(&at);
    }
}

static void require_board(const ImportFile *source) {
    if (ranks != BOARD_SIZE) {
        entry_fail(&entry, source, ranks ? "the board must have nine ranks" : "no board is drawn");
    }
}

static void read_numbered_move(const ImportFile *source, const char *line) {
    static const char *const endings[] = {
        "詰",       "不詰",     "投了",     "中断",     "千日手", "持将棋", "切れ負け", "時間切れ",
        "反則勝ち", "反則負け", "入玉勝ち", "宣言勝ち", "不戦勝", "不戦敗", "封じ手",   "Time-up"};
    char *end;
    unsigned long number = strtoul(line, &end, 10);
    const char *at = end;

    skip_spaces(&at);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; ++i) {
        is_past_line |= take(&at, endings[i]);
    }
    if (!is_past_line) {
        require_board(source);
        if (!entry.line.length && number) {
            entry.moves_before = (unsigned)(number - 1);
        }
        unsigned expected = entry.moves_before + entry.line.length + 1;

        if (number != expected) {
            entry_fail(&entry, source, "move %u is missing", expected);
        }
        entry_take_move(&entry, source, &at);
    }
}

static void begin(const ImportFile *source) {
    entry_begin(&entry, source);
    entry.first_line += !entry.first_line;
    ranks = 0;
    is_past_line = false;
}

static void finish(const ImportFile *source, Shelf *shelf) {
    require_board(source);
    shelve_entry(shelf, &entry);
}

/* Below a board with no solution: what stands only above a board, or a credit that it has. */
static bool starts_next_problem(const char *line) {
    Field field = take_field(&line);
    uint8_t side;

    return field == FIELD_COUNT ? *line == '|' || (take_hand_key(&line, &side) && side == GOTE)
                                : field != FIELD_REMARK && entry.fields[field];
}

/* As a newspaper prints them, with or without the sides' signs. */
static bool is_line_of_moves(const char *line) {
    return take_side(&line) || starts_with(line, "まで") ||
           (take_number(&line) > BOARD_SIZE && take_kind(&line));
}

void read_kif(ImportFile *source, Shelf *shelf) {
    bool has_moves = false;

    begin(source);
    for (const char *line; (line = source_line(source));) {
        if (strchr("#+&", *line) || starts_with(line, "9 8 7") || starts_with(line, "９ ８ ７")) {
            continue;
        }
        if (*line == '*') {
            entry_add(&entry, FIELD_REMARK, line + 1, is_past_line ? 0 : strlen(line + 1));
            entry_note_goal(&entry, line);
        } else if (take(&line, "手数＝")) {
            entry.moves_before = take_number(&line);
        } else if (take_key(&line, "変化")) {
            is_past_line = true;
        } else if (is_line_of_moves(line)) {
            has_moves = true;
            require_board(source);
            entry_note_goal(&entry, line);
            entry_read_moves(&entry, source, is_past_line ? "" : line);
        } else if (isdigit((unsigned char)*line)) {
            has_moves = true;
            read_numbered_move(source, line);
        } else if (starts_with(line, "後手番") || starts_with(line, "上手番")) {
            position.mover = GOTE;
        } else if (*line == '|' || strstr(line, "：") || strchr(line, ':')) {
            if (has_moves || (ranks == BOARD_SIZE && starts_next_problem(line))) {
                finish(source, shelf);
                begin(source);
                has_moves = false;
            }
            (*line == '|' ? read_rank : read_heading)(source, line + (*line == '|'));
        } else if (may_be_hand(line)) {
            refuse_hand(source, line);
        } else if (has_moves) {
            entry_fail(&entry, source, "a line among the moves is no move");
        }
    }
    finish(source, shelf);
}
