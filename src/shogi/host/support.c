/* What the readers and the solver ask of a PC program, for the page, which has no streams. */
#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "shogi/dfpn/solve.h"

#define TABLE_KILOBYTES (32 * 1024)

void search_afresh(void) {
    table_reset(TABLE_KILOBYTES);
}

void progress_show(const char *format, ...) {
    (void)format;
}

void progress_clear(void) {
}

/* vsnprintf links the standard error stream, though it is never used here. */
#define WASI_CALL(name) __asm__("__imported_wasi_snapshot_preview1_" name)

int32_t no_close(int32_t file) WASI_CALL("fd_close");
int32_t no_seek(int32_t file, int64_t offset, int32_t from, int32_t result) WASI_CALL("fd_seek");
int32_t no_write(int32_t file, int32_t parts, int32_t count, int32_t result) WASI_CALL("fd_write");

int32_t no_close(int32_t file) {
    (void)file;
    abort();
}

int32_t no_seek(int32_t file, int64_t offset, int32_t from, int32_t result) {
    (void)offset;
    (void)from;
    (void)result;
    return no_close(file);
}

int32_t no_write(int32_t file, int32_t parts, int32_t count, int32_t result) {
    return no_seek(file, parts, count, result);
}
