#include "quoridor/pc/notations.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/pc/board.h"

#define LAST (BOARD_SIZE - 1)

static const char *const names[] = {"modern",    "prefix",  "northwest", "southwest",
                                    "shorthand", "corners", NULL};

/* A move by its modern file and rank, from 0, which may lie off the board. */
typedef struct {
    int file;
    int rank;
    char way; /* 'h', 'v', or '\0' for a pawn's move */
} Place;

static uint8_t move_at(Place place) {
    if (place.file < 0 || place.rank < 0 || place.file > LAST - !!place.way ||
        place.rank > LAST - !!place.way) {
        return place.way && place.file <= BOARD_SIZE ? TEXT_WALL_OFF_BOARD
               : place.file < 0 || place.file > LAST ? TEXT_NO_SUCH_FILE
                                                     : TEXT_NO_SUCH_RANK;
    }
    if (!place.way) {
        return SQUARE_AT(place.file, place.rank);
    }
    return place.way == 'h' ? HORIZONTAL_AT(place.file, place.rank)
                            : VERTICAL_AT(place.file, place.rank);
}

static bool is_coordinate(const char *text) {
    return islower((unsigned char)text[0]) && isdigit((unsigned char)text[1]);
}

/* The rank as northwest or southwest counts it, or back again. */
static int turned_rank(Notation notation, int rank, bool is_wall) {
    return LAST - rank - (is_wall && notation == NOTATION_SOUTHWEST);
}

static uint8_t parse_prefix(const char *word) {
    if (strlen(word) == 3 && (word[0] == 'h' || word[0] == 'v')) {
        return move_from_text((char[]){word[1], word[2], word[0], '\0'});
    }
    return strlen(word) == 2 ? move_from_text(word) : TEXT_NOT_A_MOVE;
}

static uint8_t parse_turned(Notation notation, const char *word) {
    uint8_t as_modern = move_from_text(word);

    if (IS_TEXT_ERROR(as_modern) && as_modern != TEXT_WALL_OFF_BOARD) {
        return as_modern;
    }
    return move_at((Place){word[0] - 'a', turned_rank(notation, word[1] - '1', word[2]), word[2]});
}

/* From the grid corner at the bottom left of a square, or at the left or lower end of a wall. */
static uint8_t move_at_corner(int x, int y, char way) {
    return move_at((Place){x - (way == 'v'), y - (way == 'h'), way});
}

static uint8_t parse_shorthand(const char *word) {
    if (strlen(word) != 3 || !strchr("khv", word[0]) || !is_coordinate(word + 1)) {
        return TEXT_NOT_A_MOVE;
    }
    return move_at_corner(word[1] - 'a', word[2] - '0', word[0] == 'k' ? '\0' : word[0]);
}

static uint8_t parse_corners(const char *word) {
    if (strlen(word) == 4 && is_coordinate(word) && is_coordinate(word + 2)) {
        int width = abs(word[0] - word[2]);
        int height = abs(word[1] - word[3]);
        int x = (word[0] < word[2] ? word[0] : word[2]) - 'a';
        int y = (word[1] < word[3] ? word[1] : word[3]) - '0';

        if (width + height == 2) {
            return move_at_corner(x, y, "v\0h"[width]);
        }
    }
    return TEXT_NOT_A_MOVE;
}

uint8_t notation_parse(Notation notation, const char *word) {
    Spelling lower = {""};

    if (strlen(word) >= sizeof lower.text) {
        return TEXT_NOT_A_MOVE;
    }
    for (size_t i = 0; word[i]; ++i) {
        lower.text[i] = (char)tolower((unsigned char)word[i]);
    }
    switch (notation) {
    case NOTATION_PREFIX:
        return parse_prefix(lower.text);
    case NOTATION_NORTHWEST:
    case NOTATION_SOUTHWEST:
        return parse_turned(notation, lower.text);
    case NOTATION_SHORTHAND:
        return parse_shorthand(lower.text);
    case NOTATION_CORNERS:
        return parse_corners(lower.text);
    default:
        return move_from_text(lower.text);
    }
}

Spelling notation_spell(Notation notation, Move move) {
    const char *modern = move_to_text(move);
    char way = modern[2];
    char x = (char)(modern[0] + (way == 'v'));
    char y = (char)(modern[1] - (way != 'h'));
    int width = way ? 2 * (way == 'h') : 1;

    switch (notation) {
    case NOTATION_PREFIX:
        return way ? (Spelling){{way, modern[0], modern[1]}} : (Spelling){{modern[0], modern[1]}};
    case NOTATION_NORTHWEST:
    case NOTATION_SOUTHWEST:
        return (Spelling){
            {modern[0], (char)('1' + turned_rank(notation, move_rank[move], way)), way}};
    case NOTATION_SHORTHAND:
        return (Spelling){{(char)(way ? toupper(way) : 'K'), x, y}};
    case NOTATION_CORNERS:
        return (Spelling){{x, y, (char)(x + width), (char)(y + 2 - width)}};
    default:
        return (Spelling){{modern[0], modern[1], way}};
    }
}

/* A move in some notation, two run together, or a likely slip for one. */
static bool is_move_shaped(const char *word) {
    bool has_prefix = islower((unsigned char)word[0]) &&
                      (strchr("khv", word[0]) || word[0] == word[1]) && is_coordinate(word + 1);

    return is_coordinate(word + has_prefix) && strlen(word + has_prefix) <= strlen("e1f2e7f8100");
}

static const char *parse(int notation, const char *word, GameMove *move) {
    *move = notation_parse((Notation)notation, word);
    return IS_TEXT_ERROR(*move) ? text_error_reason(*move) : NULL;
}

const PcGame pc_game = {position_string, is_move_shaped, is_position_string, names, .parse = parse};
