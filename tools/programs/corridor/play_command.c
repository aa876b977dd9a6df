#include "corridor/commands.h"
#include "play/play.h"
#include "quoridor/notation/position_text.h"

static int play(const Arguments *arguments) {
    if (arguments->operands[0]) {
        const GameRecord *game = read_game(arguments, arguments->operands[0]);
        char start[POSITION_TEXT_SIZE] = "";

        if (transcript_tag(&game->written, "Position")) {
            position = game->start;
            position_to_text(start);
        }
        play_set_record(&game->written, start, game->moves);
    }
    return play_in_terminal();
}

const Command terminal_play_command = {
    "play",
    "[FILE]",
    .max_operands = 1,
    .summary = play_summary,
    .details = play_details,
    .options = {&from_option},
    .run = play,
};
