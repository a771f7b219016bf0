import sys

from golfdesk.cli.main import main

sys.exit(main())
