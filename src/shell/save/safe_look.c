#include "shell/save/safe_look.h"

#include <string.h>

#include "shell/core/scanner.h"

bool safe_is_whole(const char *name) {
    bool is_whole;

    is_whole = false;
    scan_open(name);
    while (scan_next() != SCAN_END) {
        is_whole = scan_is_check();
    }
    if (file_close()) {
        return false;
    }
    return is_whole;
}

uint8_t safe_look(const char *name) {
    const char *listed;
    bool has_draft;
    uint8_t status;

    safe_aim(name);
    safe_name_is_taken = has_draft = false;
    file_open_directory();
    while ((listed = file_next_name()) != NULL) {
        if (!strcmp(listed, name)) {
            safe_found = name;
            safe_name_is_taken = true;
        }
        if (!strcmp(listed, safe_draft)) {
            has_draft = true;
        }
    }
    status = file_close();
    if (has_draft && (!safe_name_is_taken || (!safe_is_whole(name) && safe_is_whole(safe_draft)))) {
        safe_found = safe_draft;
    }
    return status;
}
