#include "shell/play/commands.h"

#include "shell/core/current.h"
#include "shell/core/hosting.h"
#include "shell/core/ladder.h"
#include "shell/core/menu.h"
#include "shell/core/players.h"
#include "shell/core/turn.h"
#include "shell/play/ending.h"
#include "shell/play/history.h"
#include "shell/play/players_menu.h"

#define USUAL_ITEMS "rReplay\nuUndo\nyRedo\nsSave\nlLoad\nnNew game\npPlayers\n"

#ifdef HAS_POINTER
#define IS_ALONE(side) (players_people() == 1 || hosting_is_away((side) ^ 1U))
#define GAME_ITEMS     (HOST_IS_BY_LINK() ? "rReplay\nsSave\nlLoad\nnNew game\n" : USUAL_ITEMS)
#else
#define IS_ALONE(side) players_people() == 1
#define GAME_ITEMS     USUAL_ITEMS
#endif

static bool is_over;

void commands_list(void) {
    is_over = record_outcome() != OUTCOME_NONE;
    menu_begin("Menu");
    if (is_over) {
        if (ending_step()) {
            menu_add(ending_step() == 1 ? "+Next level\n" : "-Easier level\n");
        }
        menu_add("xRematch\n");
    } else if (is_persons_choice()) {
        menu_add("tHint\n");
    }
    menu_add(game_coach_items);
    menu_add(GAME_ITEMS);
    menu_add(game_play_items);
#if GAME_SIDES == 2
    if (!is_over && players_people()) {
        menu_add("xResign\n");
    }
#endif
    menu_add("qQuit game\n");
}

void commands_play(GameMove move) {
    turn_play(move);
    current_is_unsaved = true;
    current_is_paused = false;
}

void commands_close_game(uint8_t verdict) {
    record_close(verdict);
    current_is_unsaved = true;
    view_update();
}

static void show_change(void) {
    current_is_announced = false;
    view_update();
}

static void choose_players(void) {
    players_choose();
    current_is_paused = false;
    show_change();
}

#if GAME_SIDES == 2
/* Either of two people may resign, whoever is to move. */
static void resign(void) {
    uint8_t side;

    side = players_near_side();
    if (IS_ALONE(side)) {
        if (!menu_confirm("Resign?")) {
            return;
        }
    } else {
        menu_begin("Who resigns?");
        menu_add("nNobody\n");
        for (side = 0; side != GAME_SIDES; ++side) {
            menu_add_item((uint8_t)('1' + side), player_title(side));
        }
        side = (uint8_t)(menu_over_panel() - '1');
    }
    if (side < GAME_SIDES) {
        commands_close_game(side ^ 1U);
    }
}
#else
#define resign()
#endif

Next commands_obey(uint8_t key) {
    switch (key) {
    case '+':
    case '-':
        ending_climb();
        break;
    case 'u':
        if (history_undo()) {
            show_change();
        }
        break;
    case 'y':
        if (history_redo()) {
            show_change();
        }
        break;
    case 's':
        return NEXT(MODE_SAVE, 0);
    case 'l':
        return NEXT(MODE_FILES, 0);
    case 'n':
        if (current_may_discard()) {
            current_begin(game_chosen_start());
            current_is_unsaved = false;
            if (ladder_news) {
                ladder_news = LADDER_HANDICAP;
            }
            choose_players();
        }
        break;
    case 'p':
        choose_players();
        break;
    case 'x':
        if (is_over) {
            ending_rematch();
        } else {
            resign();
        }
        break;
    case 'q':
        if (current_may_discard()) {
            current_is_on = false;
        }
        break;
    case 'r':
        return NEXT(MODE_STUDY, key);
    default:
        return game_command(key);
    }
    return NEXT_HOME;
}
