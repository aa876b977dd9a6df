/* corridor --game four. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "diagram/record_diagram.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/rules/rules.h"
#include "record/quoridor/position_line.h"
#include "small-game/read_game.h"
#include "small-game/small_game.h"
#include "small-game/small_program.h"

const char small_game_option[] = "four";
const char small_game_summary[] = "Quoridor for four players, with five walls each.";
const char small_game_levels[] = "1-3";

const char *game_format_position(void) {
    static char text[POSITION_TEXT_SIZE];

    position_to_text(text);
    return text;
}

static bool is_move_shaped(const char *word) {
    return strcmp(word, "pass") == 0 || (isalpha((unsigned char)word[0]) && strlen(word) <= 4 &&
                                         isdigit((unsigned char)word[1]));
}

static int diagram(const Arguments *arguments) {
    int format = option_choice(arguments, &diagram_format_option, diagram_formats, DIAGRAM_TEXT);
    const Transcript *written = read_small_game(arguments, arguments->operands[0]);

    draw_record(stdout, format, written,
                record.length ? game_format_move(record.moves[record.length - 1]) : NULL,
                small_game_status(written));
    return EXIT_SUCCESS;
}

static const Command diagram_command = {
    "diagram",
    "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = diagram_summary,
    .details = diagram_details,
    .options = {&diagram_format_option},
    .run = diagram,
};

const SmallNotation small_game_notation = {.is_move_shaped = is_move_shaped,
                                           .is_position = is_position_string,
                                           .diagram = &diagram_command};
