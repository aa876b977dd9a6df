#include "print/diagram.h"

#include "commands/commands.h"

const char diagram_details[] =
    "The caption has the title, the players' tags, and the last move's comment.\n"
    "The LaTeX is a picture environment that needs no package.";
const char diagram_unit[] = "2.2pt";

const Transcript *read_for_diagram(const Arguments *arguments, Caption *caption) {
    const Transcript *written = read_game(arguments, arguments->operands[0]);

    caption->title = written->title ? written->title : transcript_value_or(written, "Event", NULL);
    for (uint8_t side = 0; side < GAME_SIDES; ++side) {
        caption->names[side] = transcript_value_or(written, game_side_names[side], NULL);
    }
    return written;
}
