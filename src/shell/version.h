#ifndef SHELL_VERSION_H
#define SHELL_VERSION_H

#define CORRIDOR_VERSION "2.0"

#endif
