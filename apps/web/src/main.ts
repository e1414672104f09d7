import '@fontsource-variable/fredoka/wght.css'
import './shell/shell.css'
import { startApp } from './shell/app.ts'

startApp(document.body)
