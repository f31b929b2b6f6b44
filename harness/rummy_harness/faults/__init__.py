"""The fault run: games go on while servers, links and stores are broken."""
