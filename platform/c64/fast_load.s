; The fast loader, as a program has it: every call of the KERNAL is under the watchdog.

        .include "c64.inc"
        .include "hardware.inc"
        .include "files.inc"

        .export try_fast_load
        .import call_kernal, mend_byte, device, file_error, watchdog_relent

        .code

; fast_load, after find_program_file. Out: with C set, Z is set if memory is as it was.
.proc try_fast_load
        jsr fast_load
        lda has_written
        bne done
        jsr watchdog_relent     ; whatever went wrong, the KERNAL starts afresh
        sta file_error
done:   rts
.endproc

        .include "fast/fast_load.inc"
