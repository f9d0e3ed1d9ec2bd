# Run by CTest: fails unless `command` succeeds and prints exactly the file `expected`.

execute_process(COMMAND ${command} OUTPUT_FILE ${actual} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND diff -u ${expected} ${actual} COMMAND_ERROR_IS_FATAL ANY)
