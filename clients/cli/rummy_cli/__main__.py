from rummy_cli.main import app

app(prog_name="rummy")
