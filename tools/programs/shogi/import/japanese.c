#include "shogi/import/japanese.h"

#include <stddef.h>

#include "shogi/import/source.h"
#include "shogi/notation/usi.h"
#include "shogi/rules/attacks.h"
#include "shogi/rules/legality.h"

#define NO_DIGIT 10

/* What a move's words say. */
typedef struct {
    uint8_t to, kind;
    uint8_t from; /* or NO_SQUARE */
    bool promotes, drops;
    bool is_right, is_left, is_straight, is_up, is_back, is_across;
} Words;

static unsigned take_digit(const char **at) {
    static const char *const digits[NO_DIGIT][3] = {
        {"0", "０", "〇"}, {"1", "１", "一"}, {"2", "２", "二"}, {"3", "３", "三"},
        {"4", "４", "四"}, {"5", "５", "五"}, {"6", "６", "六"}, {"7", "７", "七"},
        {"8", "８", "八"}, {"9", "９", "九"}};
    unsigned digit = 0;

    while (digit < NO_DIGIT && !take(at, digits[digit][0]) && !take(at, digits[digit][1]) &&
           !take(at, digits[digit][2])) {
        ++digit;
    }
    return digit;
}

unsigned take_number(const char **at) {
    unsigned number = take(at, "十") ? 10 : 0, digit;

    if (number) {
        return number + take_digit(at) % NO_DIGIT;
    }
    while (number < UINT16_MAX && (digit = take_digit(at)) != NO_DIGIT) {
        number = number * 10 + digit;
    }
    return number;
}

uint8_t take_kind(const char **at) {
    static const char *const names[KIND_LIMIT][2] = {
        {0},         {"歩"},       {"香"}, {"桂"},         {"銀"},         {"角"},         {"飛"},
        {"金"},      {"玉", "王"}, {"と"}, {"杏", "成香"}, {"圭", "成桂"}, {"全", "成銀"}, {"馬"},
        {"龍", "竜"}};

    for (uint8_t kind = PAWN; kind != KIND_LIMIT; ++kind) {
        if (take(at, names[kind][0]) || (names[kind][1] && take(at, names[kind][1]))) {
            return kind;
        }
    }
    return EMPTY;
}

bool take_side(const char **at) {
    return take(at, "▲") || take(at, "△") || take(at, "▼") || take(at, "▽") || take(at, "⛊") ||
           take(at, "⛉") || take(at, "☗") || take(at, "☖");
}

static uint8_t take_square(const char **at) {
    unsigned file = take_digit(at) % NO_DIGIT;
    unsigned rank = file ? take_digit(at) % NO_DIGIT : 0;

    return rank ? SQUARE(file, rank) : NO_SQUARE;
}

static bool take_flag(const char **at, const char *word, bool *flag) {
    return take(at, word) && (*flag = true);
}

static bool take_words(const char **at, Move last, Words *words) {
    bool is_ignored;

    take_side(at);
    words->to = take_square(at);
    if ((take(at, "同") || take(at, "仝")) && last != NO_MOVE && !words->to) {
        words->to = MOVE_TO(last);
        skip_spaces(at);
    }
    words->kind = take_kind(at);
    while (take_flag(at, "右", &words->is_right) || take_flag(at, "左", &words->is_left) ||
           take_flag(at, "直", &words->is_straight) || take_flag(at, "上", &words->is_up) ||
           take_flag(at, "行", &words->is_up) || take_flag(at, "引", &words->is_back) ||
           take_flag(at, "寄", &words->is_across) || take_flag(at, "打", &words->drops) ||
           take_flag(at, "合", words->kind ? &is_ignored : &words->drops) ||
           take_flag(at, "成", &words->promotes) || take(at, "不成") || take(at, "生")) {
    }
    if (take(at, "(") && (!(words->from = take_square(at)) || !take(at, ")"))) {
        /* It was a KIF file's clock. */
        while (*--*at != '(') {
        }
        words->from = NO_SQUARE;
    }
    return words->to && (words->kind || words->drops);
}

/* How far the square lies to the mover's right of the other, and how far ahead. */
static int rightward(uint8_t square, uint8_t other) {
    return (FILE_OF(other) - FILE_OF(square)) * (position.mover == SENTE ? 1 : -1);
}

static int forward(uint8_t square, uint8_t other) {
    return (RANK_OF(other) - RANK_OF(square)) * (position.mover == SENTE ? 1 : -1);
}

static bool fits(const Words *words, uint8_t from) {
    int advance = forward(words->to, from);

    return KIND_OF(position.cells[from]) == words->kind && (!words->is_up || advance > 0) &&
           (!words->is_back || advance < 0) && (!words->is_across || !advance) &&
           (!words->is_straight || (advance > 0 && !rightward(words->to, from)));
}

/* Returns how many pieces the words could mean, and one of them. One that may not go is meant only
 * if no other can. */
static unsigned find_origin(const Words *words, uint8_t *origin) {
    uint8_t squares[MAX_ATTACKERS];
    unsigned found = find_attackers(words->to, position.mover), count = 0;

    for (unsigned i = 0; i < found; ++i) {
        squares[i] = attacker_squares[i];
    }
    for (const uint8_t *from = squares; from < squares + found; ++from) {
        int lead = count ? rightward(*from, *origin) * (words->is_right - words->is_left) : 1;

        if (!fits(words, *from)) {
            continue;
        }
        if (!is_safe(*from, words->to)) {
            *origin = count ? *origin : *from;
        } else if (lead >= 0) {
            count = lead ? 1 : count + 1;
            *origin = *from;
        }
    }
    return count;
}

/* 合 alone is any interposition. */
static uint8_t any_drop(uint8_t to) {
    uint8_t kind = PAWN;

    while (kind < GOLD && judge_move(MOVE(kind, to)) != MOVE_LEGAL) {
        ++kind;
    }
    return kind;
}

const char *take_move(const char **at, Move last, Move *move) {
    Words words = {0};

    if (!take_words(at, last, &words)) {
        return "not a move";
    }
    uint8_t from = words.from;
    bool is_held = words.kind <= GOLD && position.in_hand[position.mover | words.kind];

    if (!words.kind) {
        from = any_drop(words.to);
    } else if (words.drops) {
        from = words.kind <= GOLD ? words.kind : NO_SQUARE;
    } else if (from) {
        from = KIND_OF(position.cells[from]) == words.kind ? from : NO_SQUARE;
    } else {
        unsigned count = find_origin(&words, &from);

        if (count > 1) {
            return "two such pieces can go there";
        }
        from = !count && is_held && !words.promotes ? words.kind : from;
    }
    if (!from) {
        return "no such piece can go there";
    }
    *move = MOVE(from, words.to | (words.promotes ? PROMOTES : 0));
    return refusal_text(judge_move(*move));
}
