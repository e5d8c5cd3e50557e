"""The main window, its menus and its dialogs. It creates the services and hands them to the tabs."""
