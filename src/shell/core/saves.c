#include "shell/core/saves.h"

#include "files.h"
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
