/* The shell's controls, described for the page to show as its own. */
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/pointing.h"
#include "shell/host.h"
#include "shell/host/json.h"
#include "shell/pointer/gestures.h"

/* The menu that takes keys, whether or not it is on show. */
static void put_menu(void) {
    json_open("menu", '{');
    json_truth("isOpen", pointing_focus == FOCUS_MENU);
    json_truth("canClose", !menu_patience);
    json_line("title", *menu_parts.count ? *menu_parts.heading : "");
    json_number("column", *menu_parts.left);
    json_number("row", *menu_parts.top);
    json_number("choice", menu_choice);
    json_open("items", '[');
    for (uint8_t item = 0; item != *menu_parts.count; ++item) {
        json_open(NULL, '{');
        json_number("key", menu_parts.keys[item]);
        json_line("label", menu_parts.labels[item]);
        json_line("value", menu_parts.values[item]);
        json_number("row", menu_rows[item]);
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static void put_board(void) {
    json_open("board", '{');
    json_open("hand", '[');
    for (uint8_t piece = 0; piece != HAND_PIECES && gesture.view.hand[piece]; ++piece) {
        json_open(NULL, '{');
        json_text("name", gesture.view.hand[piece]);
        json_truth("isHeld", gesture.grip == GRIP_HAND + piece);
        json_close('}');
    }
    json_close(']');
    json_truth("isHandEmpty", gesture.view.is_hand_empty);
    json_truth("isPointing", gesture.is_pointing);
    json_text("action", gesture.action);
    json_text("tip", FOR_DEVICE(pointing_tip ? pointing_tip : gesture.view.tip));
    json_number("hint", hint_number);
    json_close('}');
}

const char *host_scene(void) {
    static const char *const mode_names[] = {"", MODE_NAMES};

    json_begin();
    json_text("mode", mode_names[pointing_mode]);
    json_text("prompt", message_prompt);
    json_text("spaceLabel", prompt_space_label);
    json_truth("hasEdits", edits_are_made());
    put_menu();
    if (pointing_focus >= FOCUS_BOARD) {
        put_board();
    }
    return json_end();
}
