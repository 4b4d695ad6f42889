#include <errno.h>
#include <stddef.h>
#include <sys/stat.h>
#include "board.h"

int _write(int file, const char *bytes, int count) {
    for (int i = 0; i < count; i++) {
        serial_write_byte((uint8_t)bytes[i]);
    }
    return count;
}

// malloc calls this to move the end of the heap up. It returns the old end.
void *_sbrk(ptrdiff_t more) {
    enum { STACK_BYTES = 8 * 1024 };
    extern char _sheap[], _estack[];
    static char *end = _sheap;

    if (more > (ptrdiff_t)((uintptr_t)_estack - STACK_BYTES - (uintptr_t)end)) {
        errno = ENOMEM;
        return (void *)-1;
    }
    end += more;
    return end - more;
}

// There are no files and no other processes, so the rest only have to fail politely.
int _read(int file, char *bytes, int count) { return 0; }
int _close(int file) { return -1; }
int _lseek(int file, int offset, int whence) { return -1; }
int _fstat(int file, struct stat *status) { status->st_mode = S_IFCHR; return 0; }
int _isatty(int file) { return 1; }
int _getpid(void) { return 1; }
int _kill(int process, int signal) { return -1; }
void _exit(int status) { sleep_forever(); }
