from tableside.cli import main

main(prog_name="tableside")
