/* The notations that Animal Shogi's players publish (docs/small-games.md). Their rank 1 is our rank
 * 4. Only the PC reads them. */
#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "animal-shogi/notation.h"
#include "pc_game.h"
#include "shell/core/record.h"
#include "small-game/small_game.h"

#define NOWHERE   UINT8_MAX
#define FROM_HAND (UINT8_MAX - 1)

/* An SFEN: the rows, a hand in brackets (Fairy-Stockfish), the side to move, and a hand. */
#define SFEN                                                                                       \
    "^[a-z: ]*\\b(([+a-z1-3]+/){3}[+a-z1-3]+)(\\[[-a-z]*\\])? ([bw])( [-a-z0-9]+)?[- 0-9]*$"
enum {
    SFEN_ROWS = 1,
    SFEN_BRACKETS = 3,
    SFEN_MOVER,
    SFEN_HAND,
    SFEN_PARTS
};

/* What a word says of a move. */
typedef struct {
    uint8_t kind; /* EMPTY if it is not said */
    uint8_t from;
    uint8_t to;
    int sideways;   /* where the piece stands, as its owner sees it: -1 left, 1 right */
    int forward;    /* how it goes: 1 forward, -1 back, 2 along the rank */
    bool is_turned; /* written in a way that always has rank 1 on top */
    bool is_same_square;
} Clues;

/* By kind: our letter, then shogi's. */
static const char *const letters[KIND_LIMIT] = {"", "cp", "gr", "ebs", "lk", "h"};

static const char *const names[KIND_LIMIT][4] = {{NULL},
                                                 {"hi", "ひよこ", "ヒヨコ"},
                                                 {"ki", "きりん", "キリン"},
                                                 {"zo", "ぞう", "ゾウ", "象"},
                                                 {"li", "らいおん", "ライオン"},
                                                 {"ni", "にわとり", "ニワトリ"}};

static uint8_t kind_of_letter(char letter) {
    uint8_t kind = HEN;

    while (kind && !(letter && strchr(letters[kind], tolower((unsigned char)letter)))) {
        --kind;
    }
    return kind;
}

static bool take(const char **at, const char *text) {
    bool is_there = text && strncasecmp(*at, text, strlen(text)) == 0;

    *at += is_there ? strlen(text) : 0;
    return is_there;
}

/* "b4", or "2d" in USI, whose files count from the right. The rank is left as it is written. */
static uint8_t take_square(const char **at, Clues *clues) {
    bool is_usi = isdigit((unsigned char)**at);
    int first = tolower((unsigned char)**at);
    unsigned file = (unsigned)(is_usi ? '0' + FILE_COUNT - first : first - 'a');
    unsigned rank =
        first ? (unsigned)(tolower((unsigned char)(*at)[1]) - (is_usi ? 'a' : '1')) : RANK_COUNT;

    if (file >= FILE_COUNT || rank >= RANK_COUNT) {
        return NOWHERE;
    }
    clues->is_turned |= is_usi;
    *at += 2;
    return SQUARE(file, rank);
}

/* The piece's name, and the words that tell two like pieces apart. */
static void take_words(const char **at, Clues *clues) {
    take(at, " ");
    for (int kind = CHICK; kind < KIND_LIMIT; ++kind) {
        for (size_t i = 0; i < sizeof *names / sizeof **names && !clues->kind; ++i) {
            if (take(at, names[kind][i])) {
                clues->kind = (uint8_t)kind;
                clues->is_turned = true;
            }
        }
    }
    clues->sideways = take(at, "左") ? -1 : take(at, "右");
    clues->forward = take(at, "引") ? -1 : take(at, "寄") ? 2 : take(at, "上");
    if (take(at, "打")) {
        clues->from = FROM_HAND;
    }
    take(at, "成");
}

static bool read_clues_after(const char *at, uint8_t kind, Clues *clues) {
    bool is_drop = kind ? take(&at, "*") || take(&at, "@") : take(&at, "00");

    *clues = (Clues){kind, is_drop ? FROM_HAND : NOWHERE, NOWHERE, 0, 0, false, false};
    if (!is_drop) {
        clues->from = take_square(&at, clues);
        if (kind || clues->from != NOWHERE) {
            (void)(take(&at, "-") || take(&at, "x"));
        }
    }
    clues->to = take_square(&at, clues);
    if (clues->to == NOWHERE && !is_drop && at[-(clues->from != NOWHERE)] != '-') {
        clues->to = clues->from;
        clues->from = NOWHERE;
    }
    clues->is_same_square = take(&at, "同");
    take_words(&at, clues);
    return !*at && (clues->to != NOWHERE || clues->is_same_square) &&
           (clues->kind || clues->from < SQUARE_LIMIT);
}

/* B and C are both files and pieces. */
static bool read_clues(const char *word, Clues *clues) {
    return read_clues_after(word, EMPTY, clues) ||
           (kind_of_letter(*word) && read_clues_after(word + 1, kind_of_letter(*word), clues));
}

static uint8_t turned(uint8_t square) {
    return square < SQUARE_LIMIT ? SQUARE(FILE_OF(square), FAR_RANK - RANK_OF(square)) : square;
}

/* A chick that is promoted may be named as a hen. */
static bool has_kind(const Clues *clues, uint8_t from) {
    uint8_t kind = KIND_OF(board[from]);

    return !clues->kind || kind == clues->kind ||
           (kind == CHICK && clues->kind == HEN &&
            ranks_ahead[side_rows[position.mover] | clues->to] == FAR_RANK);
}

/* How well the piece on `from` fits; 0 if it cannot be meant. */
static int fit_of(const Clues *clues, uint8_t from) {
    int facing = position.mover == RED ? 1 : -1;
    int forward = (RANK_OF(clues->to) - RANK_OF(from)) * facing;

    if (FILE_OF(from) == FILE_COUNT || !has_kind(clues, from) ||
        judge_move(MOVE(from, clues->to)) != MOVE_LEGAL ||
        (clues->forward && clues->forward != (forward ? forward : 2))) {
        return 0;
    }
    return FILE_COUNT + FILE_OF(from) * clues->sideways * facing;
}

/* With no piece on the board that can go there, the move is a drop. */
static const char *find_origin(Clues *clues) {
    int best = 0;
    bool is_tied = false;

    clues->from = FROM_HAND;
    for (uint8_t from = 0; from < SQUARE_LIMIT; ++from) {
        int fit = fit_of(clues, from);

        is_tied = fit > best ? false : is_tied || (fit && fit == best);
        if (fit > best) {
            best = fit;
            clues->from = from;
        }
    }
    if (!best && !position.in_hand[clues->kind | side_flags[position.mover]]) {
        return winner() == NOBODY ? "no such piece can go there" : refusal_text(REFUSED_GAME_OVER);
    }
    return is_tied ? "two such pieces can go there" : NULL;
}

static const char *parse(int notation, const char *word, GameMove *move) {
    const char *reason = NULL;
    Clues clues;

    if (!read_clues(word, &clues)) {
        return text_error_reason(move_from_text(word));
    }
    if (notation || clues.is_turned) {
        clues.from = turned(clues.from);
        clues.to = turned(clues.to);
    }
    if (clues.to == NOWHERE) {
        if (!record_ply) {
            return "no move came before it";
        }
        clues.to = MOVE_TO(record.moves[record_ply - 1]);
    }
    if (clues.from == NOWHERE) {
        reason = find_origin(&clues);
    } else if (clues.from != FROM_HAND && board[clues.from] && !has_kind(&clues, clues.from)) {
        reason = "another piece stands there";
    }
    if (!reason && clues.from == FROM_HAND && clues.kind >= LION) {
        reason = text_error_reason(TEXT_BAD_DROP);
    }
    *move = MOVE(clues.from == FROM_HAND ? HAND(clues.kind) : clues.from, clues.to);
    return reason;
}

static bool is_move_shaped(const char *word) {
    size_t length = strlen(word);
    Clues clues;

    return read_clues(word, &clues) ||
           (isalpha((unsigned char)word[0]) && length > 1 && length <= strlen("b2b3c4b3100") &&
            (word[1] == '*' ? length > 2 : isdigit((unsigned char)word[1])) &&
            !strpbrk(word + 2, "*- "));
}

static bool find_sfen(const char *text, regmatch_t *parts) {
    regex_t pattern;
    bool is_found;

    regcomp(&pattern, SFEN, REG_EXTENDED | REG_ICASE);
    is_found = regexec(&pattern, text, SFEN_PARTS, parts, 0) == 0;
    regfree(&pattern);
    return is_found;
}

static bool is_usual_start(const char *text) {
    take(&text, "position ");
    return strcasecmp(text, "startpos") == 0;
}

/* Ours ends with the side to move, which no list of moves does. */
static bool is_position(const char *line) {
    const char *slash = strrchr(line, '/');
    regmatch_t parts[SFEN_PARTS];

    return is_usual_start(line) ||
           (slash &&
            ((slash != strchr(line, '/') && !slash[1 + strspn(slash + 1, " 0123456789")]) ||
             find_sfen(line, parts)));
}

/* Adds one side's pieces of an SFEN, in our words. A row of the wrong length puts a piece off the
 * board, or leaves one out, so that the position is refused. */
static void put_side(FILE *out, const char *text, const regmatch_t *parts, bool is_upper) {
    regmatch_t hand = parts[parts[SFEN_BRACKETS].rm_so < 0 ? SFEN_HAND : SFEN_BRACKETS];
    int file = 0;
    int rank = RANK_COUNT;

    for (const char *at = text + parts[SFEN_ROWS].rm_so; at < text + parts[SFEN_ROWS].rm_eo; ++at) {
        if (*at == '/') {
            file = file == FILE_COUNT ? 0 : FILE_COUNT;
            --rank;
        } else if (isdigit((unsigned char)*at)) {
            file += *at - '0';
        } else if (*at != '+') {
            uint8_t kind = kind_of_letter(*at);

            kind = at > text && at[-1] == '+' ? (kind == CHICK ? HEN : EMPTY) : kind;
            if (!isupper((unsigned char)*at) != is_upper) {
                fprintf(out, "%c%c%d ", kind ? *letters[kind] : '?', 'a' + file, rank);
            }
            ++file;
        }
    }
    for (const char *at = text + hand.rm_so; hand.rm_so >= 0 && at < text + hand.rm_eo; ++at) {
        if (isalpha((unsigned char)*at) && !isupper((unsigned char)*at) != is_upper) {
            for (int count = isdigit((unsigned char)at[-1]) ? at[-1] - '0' : 1; count--;) {
                fprintf(out, "%c* ", kind_of_letter(*at) ? *letters[kind_of_letter(*at)] : '?');
            }
        }
    }
    fputs("/ ", out);
}

/* SFEN calls the first player b. With the hand in brackets it is a chess FEN, where that is w. */
static const char *our_position(const char *text) {
    static char ours[4 * GAME_POSITION_TEXT_SIZE];
    regmatch_t parts[SFEN_PARTS];
    FILE *out;

    if (!find_sfen(text, parts)) {
        return is_usual_start(text) ? "" : text;
    }
    out = fmemopen(ours, sizeof ours - 1, "w");
    put_side(out, text, parts, true);
    put_side(out, text, parts, false);
    fputc((tolower(text[parts[SFEN_MOVER].rm_so]) == 'b') == (parts[SFEN_BRACKETS].rm_so < 0) ? '1'
                                                                                              : '2',
          out);
    fclose(out);
    return ours;
}

const PcGame pc_game = {
    .position = game_format_position,
    .is_move_shaped = is_move_shaped,
    .is_position = is_position,
    .marks = "*- ",
    .notations = (const char *const[]){"corridor", "published", NULL},
    .parse = parse,
    .our_position = our_position,
};
