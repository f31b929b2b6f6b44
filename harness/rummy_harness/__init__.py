"""What tests, benchmarks and scripts share: real servers, sockets, browsers and rigged games."""
