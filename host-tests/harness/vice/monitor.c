#include "monitor.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    START_OF_PACKET = 2,
    API_VERSION = 2,
    REPLY_HEADER = 12,
    REQUEST_HEADER = 11,
    EVENT_REGISTERS = 0x31,
    EVENT_JAM = 0x61,
    EVENT_STOPPED = 0x62,
    COMMAND_PING = 0x81,
    COMMAND_RESUME = 0xAA,
    COMMAND_QUIT = 0xBB,
    REGISTER_PC = 3,
    REGISTER_SP = 4,
    REGISTER_LINE = 53,
    REGISTER_CYCLE = 54,
    ARGUMENTS_MAX = 96,
    CONNECT_TRIES = 6000,
    CONNECT_PAUSE_MICROSECONDS = 10000,
    HANG_SECONDS = 60,
    SILENCE_SECONDS = 300
};

static pid_t emulator;
static int connection = -1;
static int text = -1;
static struct sockaddr_in text_address;
static uint32_t request_number;
static uint16_t line, cycle, program_counter;
static uint8_t stack_pointer;
static uint8_t header[REPLY_HEADER];
static uint8_t packet[1 << 18];

uint16_t monitor_word(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

uint32_t monitor_long(const uint8_t *bytes) {
    return monitor_word(bytes) | (uint32_t)monitor_word(bytes + 2) << 16;
}

uint16_t monitor_line(void) {
    return line;
}

uint16_t monitor_cycle(void) {
    return cycle;
}

uint8_t monitor_stack_pointer(void) {
    return stack_pointer;
}

static struct sockaddr_in unused_address(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (probe < 0 || bind(probe, (struct sockaddr *)&address, size) != 0 ||
        getsockname(probe, (struct sockaddr *)&address, &size) != 0) {
        vice_fail("no free port for VICE's monitor");
    }
    close(probe);
    return address;
}

static void become_emulator(const char *const *arguments, bool is_exact, uint16_t port) {
    char url[32];
    char text_url[32];
    snprintf(text_url, sizeof text_url, "ip4://127.0.0.1:%u", ntohs(text_address.sin_port));
    snprintf(url, sizeof url, "ip4://127.0.0.1:%u", port);
    const char *const last[] = {"+saveres",
                                "+sound",
                                "-warp",
                                "-binarymonitor",
                                "-binarymonitoraddress",
                                url,
                                "-remotemonitor",
                                "-remotemonitoraddress",
                                text_url,
                                NULL};
    const char *all[ARGUMENTS_MAX + sizeof last / sizeof last[0]] = {"x64", "-default"};
    size_t count = 2;
    while (*arguments && count < ARGUMENTS_MAX) {
        all[count++] = *arguments++;
    }
    memcpy(all + count, last, sizeof last);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
        dup2(nowhere, stream);
    }
    if (!is_exact) {
        execvp(all[0], (char *const *)all);
    }
    all[0] = "x64sc"; /* some builds of VICE have no other */
    execvp(all[0], (char *const *)all);
    _exit(1);
}

static void connect_to(const struct sockaddr_in *address) {
    for (int tries = 0; tries < CONNECT_TRIES; ++tries) {
        connection = socket(AF_INET, SOCK_STREAM, 0);
        if (connect(connection, (const struct sockaddr *)address, sizeof *address) == 0) {
            return;
        }
        close(connection);
        connection = -1;
        if (waitpid(emulator, NULL, WNOHANG) == emulator) {
            emulator = 0;
            break;
        }
        usleep(CONNECT_PAUSE_MICROSECONDS);
    }
    vice_fail("VICE did not start: it is not installed, or it refuses an option or a file");
}

void monitor_start(const char *const *arguments, bool is_exact) {
    monitor_kill();
    struct sockaddr_in address = unused_address();
    do {
        text_address = unused_address();
    } while (text_address.sin_port == address.sin_port);
    emulator = fork();
    if (emulator == 0) {
        become_emulator(arguments, is_exact, ntohs(address.sin_port));
    }
    connect_to(&address);
    int on = 1;
    struct timeval patience = {.tv_sec = SILENCE_SECONDS};
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    monitor_request(COMMAND_PING, NULL, 0);
}

static void reap(void) {
    if (emulator > 0) {
        waitpid(emulator, NULL, 0);
    }
    if (connection >= 0) {
        close(connection);
    }
    if (text >= 0) {
        close(text);
    }
    emulator = 0;
    connection = text = -1;
}

void monitor_kill(void) {
    if (emulator > 0) {
        kill(emulator, SIGKILL);
    }
    reap();
}

void monitor_quit(void) {
    if (emulator > 0) {
        monitor_request(COMMAND_QUIT, NULL, 0);
    }
    reap();
}

static void receive_bytes(uint8_t *bytes, size_t length) {
    while (length > 0) {
        /* VICE sends a reply in pieces, and would hold each until the last was acknowledged. */
        int on = 1;
        setsockopt(connection, IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
        ssize_t received = recv(connection, bytes, length, 0);
        if (received <= 0) {
            vice_fail("%s", received == 0 ? "VICE has gone" : "VICE does not answer");
        }
        bytes += received;
        length -= (size_t)received;
    }
}

static void note_registers(void) {
    const uint8_t *item = packet + 2;
    for (uint16_t count = monitor_word(packet); count > 0; --count, item += item[0] + 1) {
        if (item[1] == REGISTER_PC) {
            program_counter = monitor_word(item + 2);
        } else if (item[1] == REGISTER_SP) {
            stack_pointer = item[2];
        } else if (item[1] == REGISTER_LINE) {
            line = monitor_word(item + 2);
        } else if (item[1] == REGISTER_CYCLE) {
            cycle = monitor_word(item + 2);
        }
    }
}

/* Reads one packet, and returns its type. */
static uint8_t receive(void) {
    receive_bytes(header, sizeof header);
    if (header[0] != START_OF_PACKET || monitor_long(header + 2) > sizeof packet) {
        vice_fail("VICE sent a packet that makes no sense");
    }
    receive_bytes(packet, monitor_long(header + 2));
    if (header[6] == EVENT_REGISTERS) {
        note_registers();
    } else if (header[6] == EVENT_JAM) {
        vice_fail("the 6502 has jammed");
    }
    return header[6];
}

static void put_long(uint8_t *bytes, uint32_t value) {
    for (int i = 0; i < 4; ++i) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

MonitorReply monitor_request(uint8_t command, const void *body, size_t length) {
    packet[0] = START_OF_PACKET;
    packet[1] = API_VERSION;
    put_long(packet + 2, (uint32_t)length);
    put_long(packet + 6, ++request_number);
    packet[10] = command;
    if (length > 0) {
        memcpy(packet + REQUEST_HEADER, body, length);
    }
    if (send(connection, packet, REQUEST_HEADER + length, MSG_NOSIGNAL) < 0) {
        vice_fail("VICE has gone");
    }
    do {
        receive();
    } while (monitor_long(header + 8) != request_number);
    if (header[7] != 0) {
        vice_fail("VICE refused command $%02X with error $%02X", command, header[7]);
    }
    return (MonitorReply){packet, monitor_long(header + 2)};
}

/* The text monitor reports every stop and every hit, and VICE would wait for that to be read. */
static void discard_text(void) {
    char unwanted[4096];
    while (text >= 0 && recv(text, unwanted, sizeof unwanted, MSG_DONTWAIT) > 0) {
    }
}

const char *monitor_say(const char *format, ...) {
    static char answer[4096];
    char command[256];
    size_t length = 0;
    if (text < 0) {
        text = socket(AF_INET, SOCK_STREAM, 0);
        if (connect(text, (const struct sockaddr *)&text_address, sizeof text_address) != 0) {
            vice_fail("VICE's text monitor does not answer");
        }
    }
    monitor_request(COMMAND_PING, NULL, 0); /* VICE looks for callers when it wakes */
    discard_text();
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format,
              arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    va_end(arguments);
    dprintf(text, "%s;print $e0d\n", command); /* in one piece; the number ends the answer */
    for (*answer = '\0'; !strstr(answer, "3597"); answer[length] = '\0') {
        ssize_t received = recv(text, answer + length, sizeof answer - 1 - length, 0);
        if (received <= 0) {
            vice_fail("VICE's text monitor has gone");
        }
        length += (size_t)received;
    }
    return answer;
}

static time_t emulator_seconds(void) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(emulator, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return used.tv_sec;
}

/* Patience is counted in VICE's own processor time, so that a busy PC is not taken for a hang. */
static void await_packet(void) {
    struct pollfd news = {.fd = connection, .events = POLLIN};
    time_t start = emulator_seconds();
    discard_text();
    for (int seconds = 0; poll(&news, 1, 1000) == 0; ++seconds) {
        discard_text();
        if (emulator_seconds() - start > HANG_SECONDS || seconds > SILENCE_SECONDS) {
            monitor_request(COMMAND_PING, NULL, 0); /* VICE stops, and says where */
            vice_fail("the C64 has hung near $%04X", program_counter);
        }
    }
}

uint16_t monitor_wait(void) {
    do {
        await_packet();
    } while (receive() != EVENT_STOPPED);
    return monitor_word(packet);
}

uint16_t monitor_run(void) {
    monitor_request(COMMAND_RESUME, NULL, 0);
    return monitor_wait();
}
