/* The test drive's channels and commands: as many as Corridor uses. bus.s and start.s call these.
 */
#include <string.h>

#include "files.h"
#include "settings.h"

void dos_start(void);
bool dos_address(void);
void dos_take(uint8_t byte);
uint8_t dos_give(void);
void dos_given(uint8_t count);
char *dos_run_command(void);

enum {
    CHANNEL_BITS = 0x0F,
    COMMAND_CHANNEL = 15,
    SECONDARY_CLOSE = 0xE0,
    SECONDARY_OPEN = 0xF0,
    LONGEST_COMMAND = 41,
    STATUS_LONG_LINE = 32
};

#define CHANNEL ((uint8_t)(secondary & CHANNEL_BITS))

extern const uint8_t settings[];
extern uint8_t secondary;
extern char command[];

uint8_t status;
bool command_waits;

static uint8_t command_length;
static char message[sizeof "00,STATUS,00,00\r"];
static const char *reply;
static uint8_t reply_length;
static bool is_replying;

void dos_start(void) {
    status = STATUS_POWER_ON;
    disk_changed = 1;
}

static bool is_command(void) {
    return CHANNEL == COMMAND_CHANNEL || secondary >= SECONDARY_OPEN;
}

/* Returns whether it will listen. */
bool dos_address(void) {
    if ((secondary & ~CHANNEL_BITS) == SECONDARY_CLOSE) {
        if (CHANNEL == COMMAND_CHANNEL) {
            file_close(0);
        }
        file_close(CHANNEL);
        return false;
    }
    command_length = 0;
    return is_command() || file_is_writing(CHANNEL);
}

void dos_take(uint8_t byte) {
    if (!is_command()) {
        file_write(CHANNEL, byte);
    } else if (command_length <= LONGEST_COMMAND) {
        command[command_length] = (char)byte;
        ++command_length;
        command_waits = true;
    }
}

/* As file_peek. */
uint8_t dos_give(void) {
    is_replying = CHANNEL == COMMAND_CHANNEL;
    if (!is_replying) {
        return file_peek(CHANNEL);
    }
    if (reply_length == 0) {
        strcpy(message, "00,STATUS,00,00\r");
        message[0] = (char)('0' + status / 10);
        message[1] = (char)('0' + status % 10);
        status = STATUS_OK;
        reply = message;
        reply_length = sizeof message - 1;
    }
    is_last = true;
    given = reply;
    return reply_length;
}

void dos_given(uint8_t count) {
    if (is_replying) {
        reply += count;
        reply_length -= count;
    } else if (count != 0) {
        file_advance(count);
    }
}

static char *run_memory_command(void) {
    char *address;
    uint8_t count = (uint8_t)command[5];

    memcpy(&address, command + 3, sizeof address);
    if (command[2] == 'W') {
        memcpy(address, command + 6, count);
    } else if (command[2] == 'R') {
        reply = address;
        reply_length = command_length > 5 ? count : 1;
    } else if (!settings[SETTING_RUNS_NO_CODE]) {
        return address;
    }
    return NULL;
}

/* Returns the address of code to run, or NULL. */
char *dos_run_command(void) {
    char *equals;

    command_waits = false;
    reply_length = 0;
    status = STATUS_OK;
    if (command_length > LONGEST_COMMAND) {
        status = STATUS_LONG_LINE;
        return NULL;
    }
    if (CHANNEL == COMMAND_CHANNEL && *command == 'M') {
        return run_memory_command();
    }
    command[command_length] = '\0';
    equals = strchr(command, '=');
    if (CHANNEL != COMMAND_CHANNEL) {
        file_open(CHANNEL, command);
    } else if (*command == 'I') {
        load_map();
    } else if (*command == 'S') {
        file_scratch(command);
    } else if (*command == 'R' && equals != NULL) {
        *equals = '\0';
        file_rename(equals + 1, command);
    } else {
        status = STATUS_UNKNOWN_COMMAND;
    }
    return NULL;
}
