/* Looking over the ladder to choose an opponent, and climbing it after a new best. */
#include "platform.h"
#include "shell/core/keys.h"
#include "shell/core/ladder.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/ladder/page.h"
#include "shell/mode.h"

#define STEP_FRAMES  10
#define CHEER_FRAMES 250

/* A bugle call in C major, as pitches and lengths (sound.h). */
static const uint8_t melody[] = {43, 7,  48, 7, 52, 7, 55, 14, 52,       7,
                                 55, 14, 57, 7, 59, 7, 60, 40, SOUND_END};
static const uint8_t bass[] = {24, 21, 28, 21, 29, 14, 31, 14, 36, 40, SOUND_END};

static uint8_t best;

#ifdef GAME_HAS_FACES
#define ON_CHOOSING ON_LEFT_RIGHT("pick")
#else
#define ON_CHOOSING ON_UP_DOWN("pick")
#endif

static void name_best(const char *words) {
    message_show(words);
    message_add(level_name(LADDER_LEVEL(best)));
}

/* True if the player takes on the chosen level. */
static bool choose(void) {
    uint8_t chosen;
    uint8_t key;

    if (progress_is_in_memory_only) {
        message_show("Kept until you switch off.");
    } else if (best) {
        name_best("Highest level beaten: ");
    } else {
        message_show("To climb, win with no hint or undo");
    }
    message_keys(ON_CHOOSING ON_RETURN("play") ON_STOP("back"));
    chosen = best;
    for (key = INPUT_UP;; key = key_wait()) {
        if (key == INPUT_UP || key == INPUT_RIGHT) {
            if (chosen != game_level_count) {
                ++chosen;
            }
        } else if (key == INPUT_DOWN || key == INPUT_LEFT) {
            if (chosen != 1) {
                --chosen;
            }
#ifdef HAS_POINTER
        } else if (key == INPUT_LINK) {
            chosen = (uint8_t)pointing_link;
#endif
        } else if (key == INPUT_RETURN) {
            ladder_go_to(chosen);
            return true;
        } else {
            return false;
        }
        page_draw(best, chosen);
    }
}

/* Climbs to a new highest level. */
static void celebrate(void) {
    uint8_t climber;

    name_best(best == game_level_count ? "Top of the ladder! You beat " : "A new best! You beat ");
    for (climber = 0; climber != best; ++climber) {
        page_draw(climber, climber);
        sound_play(SOUND_STEP);
        key_peek(STEP_FRAMES);
    }
    page_draw(best, best);
    sound_tune(melody, bass);
    key_peek(CHEER_FRAMES);
    sound_stop();
}

Next ladder_run(uint8_t command) {
    Next next;

    next = NEXT_HOME;
    best = ladder_best();
    page_open();
    if (command == COMMAND_CELEBRATE) {
        celebrate();
    } else {
        if (choose()) {
            next = NEXT(MODE_PLAY, 'n');
        }
        message_clear();
    }
    page_close();
    return next;
}
