#include "shell/core/saves.h"

#include "files.h"
#include "shell/core/menu.h"
#include "shell/core/message.h"
#include "shell/core/scanner.h"

void saves_show_busy(void) {
    message_busy("Using the disk...");
}

bool saves_peek_game(const char *name) {
    bool is_save;

    scan_open(name);
    is_save = scan_next() == SCAN_TAG && scan_name_is("format") && scan_next() == SCAN_TAG &&
              scan_name_is("game");
    file_close();
    return is_save;
}

bool saves_confirm_loss(const char *verb, const char *name) {
    saves_show_busy();
    message_show(verb);
    if (saves_peek_game(name)) {
        message_add("this game of ");
        name = scan_text;
    }
    message_add(name);
    return menu_confirm_more("?");
}
