/* The ladder, drawn over the side panel. */
#include <string.h>

#include "platform.h"
#include "shell/core/frame.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/progress.h"
#include "shell/mode.h"

#define STEP_FRAMES  10
#define CHEER_FRAMES 250

/* A bugle call in C major, as pitches and lengths (sound.h). */
static const uint8_t melody[] = {43, 7,  48, 7, 52, 7, 55, 14, 52,       7,
                                 55, 14, 57, 7, 59, 7, 60, 40, SOUND_END};
static const uint8_t bass[] = {24, 21, 28, 21, 29, 14, 31, 14, 36, 40, SOUND_END};

static uint8_t best;

/* The name gives way to a long tally. */
static void draw_level(uint8_t level) {
    static char tally[sizeof " 255-255"];
    uint8_t room;

    strcat(strcpy(tally, " "), number_text(progress.wins[level]));
    strcat(strcat(tally, "-"), number_text(progress.losses[level]));
    room = (uint8_t)(FRAME_TEXT_WIDTH - strlen(tally));
    text_draw_line(game_level_names[level], room);
    screen_pad((uint8_t)(SCREEN_PANEL_LEFT + 1 + room));
    screen_text(tally);
}

/* The frame's sides are the rails, and a rung lies above each level. */
static void draw(uint8_t climber) {
    uint8_t level;
    uint8_t cell;

    frame_left = SCREEN_PANEL_LEFT;
    frame_row = 0;
    frame_open("Ladder");
    frame_line("");
    frame_begin_line(false);
    screen_pad(SCREEN_COLUMNS - sizeof "Won-lost");
    screen_text("Won-lost");
    frame_end_line();
    level = game_level_count;
    do {
        frame_begin_line(false);
        screen_colour = COLOUR_FRAME;
        for (cell = 0; cell != FRAME_TEXT_WIDTH; ++cell) {
            screen_put(TILE_RULE);
        }
        frame_end_line();
        frame_begin_line(level == climber);
        --level;
        if (progress.wins[level] && level + 1 != climber) {
            screen_colour = COLOUR_VALUE;
        }
        draw_level(level);
        frame_end_line();
    } while (level);
    frame_close(SCREEN_PANEL_ROWS);
}

static void name_best(const char *words) {
    message_show(words);
    message_add(game_level_names[(uint8_t)(best - 1)]);
}

static void show(void) {
    view_open();
    best = ladder_best();
    draw(best);
    if (best) {
        name_best("Highest level beaten: ");
    } else {
        message_show("To climb, win with no hint or undo");
    }
    message_keys(progress_is_in_memory_only ? NOTE("Kept until you switch off.") ON_RETURN("back")
                                                  OR_CLICK
                                            : ON_ANY_KEY("back"));
    key_wait();
    message_clear();
}

/* Climbs to a new highest level. */
static void celebrate(void) {
    uint8_t climber;

    best = ladder_best();
    name_best(best == game_level_count ? "Top of the ladder! You beat " : "A new best! You beat ");
    for (climber = 0; climber != best; ++climber) {
        draw(climber);
        sound_play(SOUND_STEP);
        key_peek(STEP_FRAMES);
    }
    draw(best);
    sound_tune(melody, bass);
    key_peek(CHEER_FRAMES);
    sound_stop();
    view_panel();
}

Next ladder_run(uint8_t command) {
    if (command == COMMAND_CELEBRATE) {
        celebrate();
    } else {
        show();
    }
    return NEXT_HOME;
}
