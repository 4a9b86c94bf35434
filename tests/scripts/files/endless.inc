source endless.inc
