#include "platform.h"
#include "shell/shell.h"

int main(void) {
    platform_start();
    overlay_load(OVERLAY_TITLE);
    shell_run();
    return 0;
}
