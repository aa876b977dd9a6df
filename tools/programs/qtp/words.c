#include "qtp/words.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/pc/notations.h"

#define WHITE_SPACE " \t\r\n"

const char *const qtp_colours[2] = {"black", "white"};

static bool is_word_or_initial(const char *word, const char *name) {
    return strcasecmp(word, name) == 0 || (tolower((unsigned char)*word) == *name && !word[1]);
}

uint8_t qtp_parse_colour(const char *word) {
    if (is_word_or_initial(word, qtp_colours[RED])) {
        return RED;
    }
    return is_word_or_initial(word, qtp_colours[BLUE]) ? BLUE : NOBODY;
}

uint8_t qtp_parse_move(const char *square, const char *way) {
    if (strlen(square) != 2 ||
        (way && !is_word_or_initial(way, "horizontal") && !is_word_or_initial(way, "vertical"))) {
        return TEXT_NOT_A_MOVE;
    }
    return notation_parse(NOTATION_NORTHWEST,
                          (char[]){square[0], square[1], way ? *way : '\0', '\0'});
}

const char *qtp_spell_move(Move move) {
    static char text[sizeof "E7 h"];
    Spelling spelling = notation_spell(NOTATION_NORTHWEST, move);

    snprintf(text, sizeof text, IS_WALL(move) ? "%c%c %c" : "%c%c", toupper(spelling.text[0]),
             spelling.text[1], spelling.text[2]);
    return text;
}

int qtp_split(char *line, char **words, int most) {
    int count = 0;

    for (char *word = strtok(line, WHITE_SPACE); word; word = strtok(NULL, WHITE_SPACE)) {
        if (count < most) {
            words[count] = word;
        }
        ++count;
    }
    return count;
}
