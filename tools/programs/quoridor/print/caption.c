#include "quoridor/print/board.h"

#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

#define PART_LINES    3
#define COMMENT_LINES (CAPTION_MAX_LINES - (2 + PAWN_COUNT) * PART_LINES)

/* A bold title is wider than its letters say. */
#define LINE_WIDTH  (CAPTION_COLUMNS * LETTER_WIDTH)
#define TITLE_WIDTH (LINE_WIDTH * 7 / 8)

static void add_part(CaptionLines *lines, LineKind kind, const char *text, int room) {
    while (text && *text && room--) {
        CaptionLine *line = &lines->lines[lines->count++];
        const char *end =
            fitting_end(text, lines->measure, kind == LINE_TITLE ? TITLE_WIDTH : LINE_WIDTH);

        line->kind = kind;
        snprintf(line->text, sizeof line->text, "%.*s%s", (int)(end - text), text,
                 *end && !room ? "..." : "");
        text = end + (*end == ' ');
        kind = kind < LINE_PLAYER_CONTINUED ? LINE_PLAYER_CONTINUED : kind;
    }
}

static void add_player(CaptionLines *lines, uint8_t player, const char *name) {
    unsigned walls = position.walls_left[player];
    size_t size = (name ? strlen(name) : 0) + sizeof "Purple, 20 walls: ";
    char *text = resize(NULL, size + 1);

    snprintf(text, size + 1, "%s, %u wall%s%s%s", game_side_names[player], walls,
             walls == 1 ? "" : "s", name && *name ? ": " : "", name ? name : "");
    add_part(lines, (LineKind)player, text, PART_LINES);
    free(text);
}

void caption_break(CaptionLines *lines, const Caption *caption, Measure *measure) {
    lines->measure = measure;
    lines->count = 0;
    add_part(lines, LINE_TITLE, caption->title, PART_LINES);
    lines->title_count = lines->count;
    for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
        add_player(lines, player, caption->names[player]);
    }
    add_part(lines, LINE_PLAIN, caption->status, PART_LINES);
    add_part(lines, LINE_COMMENT, caption->comment, COMMENT_LINES);
}
