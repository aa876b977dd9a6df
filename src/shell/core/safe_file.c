#include "shell/core/safe_file.h"

#include <string.h>

#include "shell/core/save_check.h"
#include "shell/core/text.h"
#include "shell/shell.h"

const char *safe_found;
char safe_draft[FILE_NAME_MAX + 1];
bool safe_name_is_taken;
bool safe_has_copy;
bool safe_keeps_case;

#ifndef __CC65__
uint8_t (*shell_replace_file)(const char *name);
void (*shell_lock_files)(bool is_locked);
bool shell_carries_progress;
#endif

static const char *target;
static SafeContents put_contents;
static uint8_t status;

/* The text is made twice: once to write it, once to compare it with the file. */
static bool is_comparing;
static bool is_different;

static void put_byte(uint8_t byte) {
    save_check_add(byte);
    if (!is_comparing) {
        file_write(byte);
    } else if (file_read() != byte) {
        is_different = true;
    }
}

void safe_put(const char *text) {
    uint8_t character;

    while ((character = (uint8_t)*text) != '\0') {
        ++text;
        if (character >= 'a' && !safe_keeps_case) {
            character -= 'a' - 'A';
        }
        if (character == '\n') {
            put_byte('\r');
        }
        put_byte(character);
    }
}

void safe_put_tag(const char *name, const char *value) {
    put_byte('[');
    safe_put(name);
    safe_put(" \"");
    safe_put(value);
    safe_put("\"]\n");
}

/* Goes through the open file and closes it. */
static uint8_t put_file(bool compares) {
    const char *check;

    is_comparing = compares;
    is_different = false;
    save_check = SAVE_CHECK_START;
    put_contents();
    check = number_text(save_check);
    safe_put("# check ");
    safe_put(check);
    safe_put("\n");
    if (is_comparing && file_read() != FILE_END) {
        is_different = true;
    }
    status = file_close();
    if (!status && is_different) {
        status = FILE_FAILED;
    }
    return status;
}

static uint8_t create(const char *name) {
    file_create(name);
    if (!put_file(false)) {
        file_open(name);
        put_file(true);
    }
    return status;
}

uint8_t safe_create(const char *name, SafeContents contents) {
    put_contents = contents;
    return create(name);
}

void safe_aim(const char *name) {
    target = name;
    strcat(strcpy(safe_draft, name), SAFE_DRAFT_SUFFIX);
    safe_found = NULL;
    safe_name_is_taken = true; /* it does no harm to remove a missing file */
}

static uint8_t remove_draft(void) {
    return file_remove(safe_draft);
}

static uint8_t remove_target(void) {
    status = FILE_OK;
    if (safe_name_is_taken) {
        status = file_remove(target);
    }
    return status;
}

/* While the draft is the only copy, it is never written to. */
static uint8_t write_beside_draft(void) {
    if (!create(target)) {
        safe_has_copy = true;
        status = remove_draft();
    }
    return status;
}

uint8_t safe_write(SafeContents contents) {
    put_contents = contents;
    safe_has_copy = false;
#ifndef __CC65__
    if (shell_replace_file) {
        shell_replace_file(target);
        if (!put_file(false)) {
            safe_has_copy = true;
            remove_draft();
        }
        return status;
    }
#endif
    if (safe_found == safe_draft) {
        return remove_target() ? status : write_beside_draft();
    }
    status = remove_draft();
    if (status) {
        return status;
    }
    if (!create(safe_draft)) {
        if (remove_target()) {
            return status;
        }
        safe_has_copy = true;
        /* A drive that cannot rename may answer OK all the same, so see if the draft has gone. */
        file_rename(safe_draft, target);
        file_open(safe_draft);
        status = file_close();
        if (status == FILE_MISSING) {
            return FILE_OK;
        }
        /* The draft is now the only copy, unless it is a program that has the name. */
        if (status || write_beside_draft() != FILE_EXISTS) {
            return status;
        }
        safe_has_copy = false;
    }
    remove_draft();
    return status;
}
