/* The title's menu, and the way from it to the disk's other programs. */
#include "platform.h"
#include "program.h"
#include "program_list.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/players.h"
#include "shell/core/progress.h"
#include "shell/core/record.h"
#include "shell/game.h"
#include "shell/shell.h"
#include "shell/version.h"

#define TITLE_FRAMES   1250
#define MORE_GAMES_KEY 'g'

#ifdef GAME_IS_PUZZLES_ONLY
#define OWN_ITEMS ""
#else
#define OWN_ITEMS "nNew game\nlLoad\ndLadder\n"
#endif

static const char *const other_programs[] = {OTHER_PROGRAMS};

static uint8_t run_on_title(void) {
    view_title();
    return menu_run();
}

/* False if the player would rather not lose progress that cannot be written. */
static bool may_leave(void) {
#ifndef __CC65__
    if (shell_carries_progress) {
        return true;
    }
#endif
    if (progress_is_in_memory_only) {
        progress_recall();
    }
    if (!progress_is_in_memory_only) {
        return true;
    }
    message_show("Leave, and lose your unsaved progress?");
    menu_begin("Yes or no?");
    menu_add("nNo\nyYes\n");
    return run_on_title() == 'y';
}

static void offer_other_programs(void) {
    uint8_t chosen;

    menu_begin("More games");
    menu_add(OTHER_PROGRAM_ITEMS);
    if (!run_on_title()) {
        return;
    }
    chosen = menu_choice;
    if (may_leave()) {
        message_busy("Loading...");
        message_disk_error(program_start(other_programs[chosen]));
    } else {
        message_clear();
    }
}

static void add_items(void) {
    const char *items;

    items = game_title_items;
#ifdef GAME_HAS_GUIDE
    if (progress_is_blank()) {
        menu_add(GAME_GUIDE_ITEM);
        items += sizeof GAME_GUIDE_ITEM - 1;
    }
#endif
    menu_add(OWN_ITEMS);
    menu_add(items);
}

/* Returns the key chosen, or 0 if the title is left alone. */
static uint8_t choose(void) {
    uint8_t key;

    for (;;) {
        if (message_is_empty()) {
            message_show("Corridor " CORRIDOR_VERSION ".  ");
            message_add(program_controls);
        }
        menu_begin(game_name);
        add_items();
        menu_add("gMore games\n");
        if (shell_can_quit) {
            menu_add("qQuit\n");
        }
        menu_patience = TITLE_FRAMES;
        key = run_on_title();
        if (key != MORE_GAMES_KEY && (key != 'q' || may_leave())) {
            return key;
        }
        message_clear();
        if (key == MORE_GAMES_KEY) {
            offer_other_programs();
        }
    }
}

Next title_run(uint8_t command) {
    if (command == COMMAND_GREET) {
        sound_muted = true; /* until the progress says otherwise */
        view_title();
        message_busy("Loading...");
        return NEXT_HOME;
    }
#ifndef GAME_IS_PUZZLES_ONLY
    players_reset();
#endif
    record.start[0] = '\0';
    record_clear();
    command = choose();
    message_clear();
#ifdef GAME_CLOSES_TITLE
    view_title_close();
#endif
    switch (command) {
    case 'q':
        return NEXT(MODE_QUIT, 0);
#ifdef GAME_IS_PUZZLES_ONLY
    case 0:
        return NEXT_HOME;
#else
    case 0:
        return NEXT(MODE_PLAY, COMMAND_DEMO);
    case 'n':
        return NEXT(MODE_PLAY, 'n');
    case 'l':
        return NEXT(MODE_FILES, 0);
    case 'd':
        return NEXT(MODE_LADDER, 0);
#endif
    default:
        return game_command(command);
    }
}
