#include "match/peer.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define QUIT_TIMEOUT 2

static char *with_seed(const char *command, uint32_t seed) {
    char *filled;
    size_t size;
    FILE *out = open_memstream(&filled, &size);

    for (const char *at; (at = strstr(command, SEED_PLACEHOLDER)) != NULL;
         command = at + strlen(SEED_PLACEHOLDER)) {
        fprintf(out, "%.*s%u", (int)(at - command), command, seed);
    }
    fputs(command, out);
    fclose(out);
    return filled;
}

static void open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        fail(EXIT_FAILURE, "cannot make a pipe: %s", strerror(errno));
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void peer_start(Peer *peer, const char *command, uint32_t seed, uint32_t timeout) {
    int input[2];
    int output[2];

    open_pipe(input);
    open_pipe(output);
    peer->group = fork();
    if (peer->group < 0) {
        fail(EXIT_FAILURE, "cannot start a process: %s", strerror(errno));
    }
    setpgid(peer->group, peer->group);
    if (peer->group == 0) {
        signal(SIGPIPE, SIG_DFL);
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", with_seed(command, seed), (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(input[0]);
    close(output[1]);
    peer->to = input[1];
    peer->from = output[0];
    peer->timeout = timeout;
}

static bool read_byte(Peer *peer, char *byte, time_t deadline) {
    struct pollfd watch = {.fd = peer->from, .events = POLLIN};
    time_t seconds = deadline - time(NULL);

    if (seconds < 0 || poll(&watch, 1, (int)seconds * 1000) == 0) {
        snprintf(peer->reply, sizeof peer->reply, "no reply in %u s", peer->timeout);
        return false;
    }
    if (read(peer->from, byte, 1) != 1) {
        snprintf(peer->reply, sizeof peer->reply, "the program ended");
        return false;
    }
    return true;
}

/* A reply ends at the first empty line after some text. */
static bool read_reply(Peer *peer) {
    time_t deadline = time(NULL) + peer->timeout + 1;
    size_t length = 0;
    unsigned lines = 0;
    bool line_is_empty = true;
    char byte;

    while (read_byte(peer, &byte, deadline)) {
        if (byte == '\n' && line_is_empty && lines) {
            peer->reply[length] = '\0';
            return true;
        }
        if (byte == '\n') {
            lines += !line_is_empty;
            line_is_empty = true;
        } else if (!line_is_empty || !isspace((unsigned char)byte)) {
            line_is_empty = false;
            if (!lines && byte != '\r' && length < sizeof peer->reply - 1) {
                peer->reply[length++] = (char)(isprint((unsigned char)byte) ? byte : ' ');
            }
        }
    }
    return false;
}

PeerAnswer peer_ask(Peer *peer, const char *format, ...) {
    va_list values;
    const char *text;
    char sign;

    va_start(values, format);
    vdprintf(peer->to, format, values);
    va_end(values);
    dprintf(peer->to, "\n");
    if (!read_reply(peer)) {
        return PEER_FAILED;
    }
    sign = peer->reply[0];
    if (sign != '=' && sign != '?') {
        return PEER_FAILED;
    }
    text = peer->reply + 1 + strspn(peer->reply + 1, " ");
    memmove(peer->reply, text, strlen(text) + 1);
    return sign == '=' ? PEER_AGREED : PEER_REFUSED;
}

void peer_stop(Peer *peer) {
    peer->timeout = QUIT_TIMEOUT;
    peer_ask(peer, "quit");
    close(peer->to);
    close(peer->from);
    peer_kill(peer);
    waitpid(peer->group, NULL, 0);
    peer->group = 0;
}
