/** The bundler gathers imported style sheets into viewer.css. */
declare module '*.css'
