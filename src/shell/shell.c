/* Runs one mode after another. */
#include "shell/shell.h"

#include "files.h"
#include "mode_memory.h"
#include "shell/core/current.h"
#include "shell/core/keys.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/core/progress.h"
#include "shell/mode.h"

typedef Next (*ModeEntry)(uint8_t command);

static const ModeEntry entries[] = {MODE_ENTRIES};

bool shell_can_quit;
uint16_t shell_opening;

static uint8_t mode;
static uint8_t command;

/* It leaves the message as it is. False if the disk is not there. */
static bool fetch_quietly(uint8_t wanted) {
    if (mode_recall(wanted)) {
        return true;
    }
    message_keys(NOTE("Loading..."));
    message_draw();
    return !mode_read(wanted);
}

/* False if the player would rather go back than find the disk. */
static bool fetch_mode(void) {
    uint8_t status;

    if (command == COMMAND_CELEBRATE || mode_recall(mode)) {
        return fetch_quietly(mode);
    }
    do {
        message_busy("Loading...");
        status = mode_read(mode);
        if (!message_disk_error(status)) {
            return true;
        }
        if (status == FILE_MISSING || status == FILE_NO_DISK) {
            message_show("Put in the Corridor disk");
        }
        message_keys(ON_RETURN("go on") ON_STOP("back"));
    } while (key_wait() == INPUT_RETURN);
    message_clear();
    return false;
}

#ifdef GAME_IS_PUZZLES_ONLY

#define home_mode() MODE_TITLE
#define restore_play()
#define resume_given_game()

#else

static void resume_given_game(void) {
    if (record.level && !current_is_on) {
        current_resume();
    }
}

#define home_mode()    (current_is_on ? MODE_PLAY : MODE_TITLE)

/* A large mode takes the place of playing. That is read again at once, while the disk is in. */
#define restore_play() fetch_quietly(MODE_PLAY)

#endif

void shell_greet(void) {
    mode_recall(MODE_TITLE);
    entries[MODE_TITLE - 1](COMMAND_GREET);
}

void shell_run(void) {
    Next next;

    progress_recall();
    resume_given_game();
    for (next = shell_opening; (mode = (uint8_t)(next >> 8)) != MODE_QUIT;) {
        if (mode == MODE_HOME) {
            mode = home_mode();
        }
        command = (uint8_t)next;
        POINT_AT_MODE(mode);
        next = NEXT_HOME;
        if (fetch_mode()) {
            next = entries[(uint8_t)(mode - 1)](command);
        }
        restore_play();
    }
}
