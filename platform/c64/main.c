#include "platform.h"
#include "shell/shell.h"

int main(void) {
    platform_start();
    shell_greet();
    shell_run();
    return 0;
}
