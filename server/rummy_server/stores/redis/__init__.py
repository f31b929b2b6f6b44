"""The store on one Redis or a cluster, which any number of servers may share."""
